package trihop.engine.sweep;

import java.lang.foreign.Arena;
import java.util.concurrent.CancellationException;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import trihop.engine.RefusedException;
import trihop.engine.internal.Internal;
import trihop.engine.internal.runtime.AvailableMemory;
import trihop.engine.internal.runtime.MemoryBudget;
import trihop.engine.internal.runtime.ThreadPool;

/**
 * The threads and the memory that queries use, and who hears of their progress. Keep one for as long as the program runs:
 * concurrent queries then share its threads and its memory. A query always runs on its calling thread too, and interrupting
 * that thread stops it with a {@link CancellationException}. There is nothing to close.
 */
public final class Workers {
    public static final int MAX_THREADS = 1024;

    private static final Workers ALL_CORES =
            of(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));

    private final int threads;
    private final Progress progress;
    private final ThreadPool pool;
    private final MemoryBudget memory;

    /** One thread's share of a job, with its scratch memory. */
    public interface Worker {
        void run(int task);

        /** Follows {@link #run} in an ordered job: one task at a time, in the order of their numbers. */
        default void commit() {}

        /** Follows the last task of a worker that defers some of its work. */
        default void finish() {}

        /** Whether its first tasks show how much work the others will be. */
        default boolean hasEvenTasks() {
            return true;
        }
    }

    /** Work on the items from {@code from} to {@code to}. */
    @FunctionalInterface
    public interface Run {
        void accept(int from, int to);
    }

    /** @param threads how many a query may use, counting the one that calls it */
    public Workers(int threads, Progress progress) {
        this(checked(threads), progress, new ThreadPool(threads - 1), budget(Long.MAX_VALUE, missing -> false));
    }

    private Workers(int threads, Progress progress, ThreadPool pool, MemoryBudget memory) {
        this.threads = threads;
        this.progress = progress;
        this.pool = pool;
        this.memory = memory;
    }

    public static Workers of(int threads) {
        return new Workers(threads, Progress.SILENT);
    }

    /** A thread for each core. All callers get the same workers. */
    public static Workers allCores() {
        return ALL_CORES;
    }

    public int threads() {
        return threads;
    }

    public Progress progress() {
        return progress;
    }

    /** The same threads and memory, with another listener. */
    public Workers withProgress(Progress listener) {
        return new Workers(threads, listener, pool, memory);
    }

    /** The same threads and memory, for a step too small to report. */
    public Workers silent() {
        return withProgress(Progress.SILENT);
    }

    /**
     * The same threads, with a new budget for dense matrices and other large structures. A query that would exceed it is
     * refused. Without a limit, the budget is what the machine has free.
     */
    public Workers withMemoryLimit(long bytes) {
        return withMemoryLimit(bytes, missing -> false);
    }

    /**
     * The same, for a program that keeps predictors for later.
     *
     * @param makeRoom is told how many bytes a query lacks. It may close predictors, and returns whether it did
     */
    public Workers withMemoryLimit(long bytes, LongPredicate makeRoom) {
        return new Workers(threads, progress, pool, budget(bytes, makeRoom));
    }

    /** The same threads and memory, with a count of its own for {@link #heldBytes()}. */
    public Workers withOwnCount() {
        return new Workers(threads, progress, pool, memory.view());
    }

    /** How much of the budget is held for what was prepared or reserved through these workers. */
    public long heldBytes() {
        return memory.held();
    }

    /** Counts memory that the caller holds against the budget, until the arena is closed. It refuses what does not fit. */
    public Arena reserve(long bytes, String purpose, String remedy) {
        return memory.reserve(bytes, purpose, remedy);
    }

    @Internal
    public MemoryBudget memory() {
        return memory;
    }

    /** Hands out tasks 0 to {@code tasks} − 1 in rising order, and rethrows the first failure. */
    public void run(String stage, int tasks, boolean ordered, Supplier<? extends Worker> newWorker) {
        Job job = new Job(stage, tasks, ordered, newWorker, progress);
        pool.runTogether(job, Math.min(threads, tasks) - 1, job::cancel);
        job.rethrowFailure();
    }

    /** Hands out the items below {@code count} in runs of {@code length}, in no fixed order. */
    public void inRuns(String stage, int count, int length, Run run) {
        run(
                stage,
                Math.ceilDiv(count, length),
                false,
                () -> task -> run.accept(task * length, (int) Math.min(count, (task + 1L) * length)));
    }

    private static int checked(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new RefusedException("the number of threads must lie between 1 and " + MAX_THREADS);
        }
        return threads;
    }

    private static MemoryBudget budget(long limit, LongPredicate makeRoom) {
        return new MemoryBudget(() -> AvailableMemory.here().forJobs(), limit, makeRoom);
    }
}
