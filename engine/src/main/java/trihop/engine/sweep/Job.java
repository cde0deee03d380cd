package trihop.engine.sweep;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.WorkForecast;

/** Numbered tasks, which each thread that runs the job takes in turn. */
final class Job implements Runnable {
    private final String stage;
    private final int tasks;
    private final boolean ordered;
    private final Supplier<? extends Workers.Worker> newWorker;
    private final Progress progress;
    private final AtomicInteger next = new AtomicInteger();
    private final WorkForecast forecast;
    private int done;
    private volatile @Nullable Throwable failure;

    Job(String stage, int tasks, boolean ordered, Supplier<? extends Workers.Worker> newWorker, Progress progress) {
        this.stage = stage;
        this.tasks = tasks;
        this.ordered = ordered;
        this.newWorker = newWorker;
        this.progress = progress;
        forecast = new WorkForecast(tasks);
    }

    @Override
    public void run() {
        try {
            Workers.Worker worker = newWorker.get();
            for (int task; failure == null && (task = next.getAndIncrement()) < tasks; ) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                worker.run(task);
                if (ordered && awaitTurn(task)) {
                    worker.commit();
                }
                finishTask(worker.hasEvenTasks());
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

    private synchronized void finishTask(boolean isTypical) {
        done++;
        if (isTypical) {
            forecast.update(done);
        }
        progress.report(stage, done, tasks);
        notifyAll();
    }

    void cancel() {
        fail(new CancellationException("interrupted"));
    }

    private synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
        notifyAll();
    }

    /** Throws the first failure of any thread. */
    void rethrowFailure() {
        if (failure instanceof RuntimeException e) {
            throw e;
        }
        if (failure instanceof Error e) {
            throw e;
        }
    }
}
