package trihop.engine.internal.runtime;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Threads that help callers with their jobs. A caller always works on its own job, so a job ends even while every helper is
 * busy with another. Idle threads end by themselves, so there is nothing to close.
 */
public final class ThreadPool {
    private static final int IDLE_SECONDS = 1;

    private final ThreadPoolExecutor executor;

    public ThreadPool(int helpers) {
        int size = Math.max(1, helpers);
        executor = new ThreadPoolExecutor(
                size,
                size,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().daemon().name("trihop-worker").factory());
        executor.allowCoreThreadTimeOut(true);
    }

    /**
     * Runs a job on the calling thread, and on up to this many helpers as they come free. It returns once all have left the
     * job, even if it is interrupted, because the caller may then free the memory that they read.
     *
     * @param cancel makes the helpers leave the job soon
     */
    public void runTogether(Runnable job, int helpers, Runnable cancel) {
        Request request = new Request(job);
        try {
            for (int i = 0; i < helpers; i++) {
                executor.execute(request);
            }
            job.run();
        } finally {
            // A request that stayed in the queue would keep the job's memory alive.
            for (int i = 0; i < helpers; i++) {
                executor.remove(request);
            }
            request.close(cancel);
        }
    }

    /** A request for help with a job. A helper that takes it up after it was closed does nothing. */
    private static final class Request implements Runnable {
        private final Runnable job;
        private int running;
        private boolean closed;

        Request(Runnable job) {
            this.job = job;
        }

        @Override
        public void run() {
            if (enter()) {
                try {
                    job.run();
                } finally {
                    leave();
                }
            }
        }

        private synchronized boolean enter() {
            running += closed ? 0 : 1;
            return !closed;
        }

        private synchronized void leave() {
            running--;
            notifyAll();
        }

        synchronized void close(Runnable cancel) {
            closed = true;
            boolean interrupted = false;
            while (running > 0) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                    cancel.run();
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
