package trihop.engine.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/**
 * How many threads a job may use, and who hears of its progress. The calling thread is one of them, and no thread
 * outlives a call. Interrupting the caller stops the job with a {@link CancellationException}.
 */
public record Workers(int threads, Progress progress) {
    public static final int MAX_THREADS = 1024;

    /** One thread's share of a job, with its scratch memory. */
    public interface Worker {
        void run(int task);

        /** Follows {@link #run} in an ordered job: one task at a time, in the order of their numbers. */
        default void commit() {}

        /** Follows the last task of a worker that defers some of its work. */
        default void finish() {}
    }

    /** Work on the items from {@code from} to {@code to}. */
    @FunctionalInterface
    public interface Run {
        void accept(int from, int to);
    }

    public Workers {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new RefusedException("the number of threads must lie between 1 and " + MAX_THREADS);
        }
    }

    public static Workers of(int threads) {
        return new Workers(threads, Progress.SILENT);
    }

    public static Workers allCores() {
        return of(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    /** Hands out tasks 0 to {@code tasks} − 1 in rising order, and rethrows the first failure. */
    public void run(String stage, int tasks, boolean ordered, Supplier<? extends Worker> newWorker) {
        Job job = new Job(stage, tasks, ordered, newWorker, progress);
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, tasks); i++) {
            helpers.add(Thread.ofPlatform().daemon().name("trihop-worker-" + i).start(job));
        }
        job.run();
        job.await(helpers);
    }

    /** Hands out the items below {@code count} in runs of {@code length}, in no fixed order. */
    public void inRuns(String stage, int count, int length, Run run) {
        run(
                stage,
                Math.ceilDiv(count, length),
                false,
                () -> task -> run.accept(task * length, (int) Math.min(count, (task + 1L) * length)));
    }

    /** The same threads, for a step too small to report. */
    public Workers silent() {
        return of(threads);
    }

    private static final class Job implements Runnable {
        private final String stage;
        private final int tasks;
        private final boolean ordered;
        private final Supplier<? extends Worker> newWorker;
        private final Progress progress;
        private final AtomicInteger next = new AtomicInteger();
        private int done;
        private volatile @Nullable Throwable failure;

        Job(String stage, int tasks, boolean ordered, Supplier<? extends Worker> newWorker, Progress progress) {
            this.stage = stage;
            this.tasks = tasks;
            this.ordered = ordered;
            this.newWorker = newWorker;
            this.progress = progress;
        }

        @Override
        public void run() {
            try {
                Worker worker = newWorker.get();
                for (int task; failure == null && (task = next.getAndIncrement()) < tasks; ) {
                    if (Thread.interrupted()) {
                        throw new InterruptedException();
                    }
                    worker.run(task);
                    if (ordered && awaitTurn(task)) {
                        worker.commit();
                    }
                    finishTask();
                }
                if (failure == null) {
                    worker.finish();
                }
            } catch (InterruptedException e) {
                cancel();
                Thread.currentThread().interrupt();
            } catch (RuntimeException | Error e) {
                fail(e);
            }
        }

        private synchronized boolean awaitTurn(int task) throws InterruptedException {
            while (done != task && failure == null) {
                wait();
            }
            return failure == null;
        }

        private synchronized void finishTask() {
            progress.report(stage, ++done, tasks);
            notifyAll();
        }

        private void cancel() {
            fail(new CancellationException("interrupted"));
        }

        private synchronized void fail(Throwable cause) {
            if (failure == null) {
                failure = cause;
            }
            notifyAll();
        }

        // Waits even when interrupted: the caller may free the memory that the helpers are reading.
        void await(List<Thread> helpers) {
            boolean interrupted = false;
            for (Thread helper : helpers) {
                while (helper.isAlive()) {
                    try {
                        helper.join();
                    } catch (InterruptedException e) {
                        interrupted = true;
                        cancel();
                    }
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            if (failure instanceof RuntimeException e) {
                throw e;
            }
            if (failure instanceof Error e) {
                throw e;
            }
        }
    }
}
