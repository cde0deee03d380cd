package trihop.cli;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Keeps the process's memory near what it needs. Buffers off the heap are freed only when the collector finds their owners, and
 * the heap shrinks only in a full collection. The JVM would rather grow the heap than make one.
 */
final class MemoryTrimmer implements AutoCloseable {
    private static final long SLACK_BYTES = 16 << 20;
    /** A shorter job would lose more time than the memory is worth. */
    private static final int SECONDS_OF_SHORT_JOB = 5;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("trihop-trimmer").factory());
    private final BooleanSupplier isIdle;
    private final double growthWhileBusy;
    /** The least that has been in use since the latest collection, whose buffers are freed a moment after it. */
    private long level;

    private boolean collectedWhileBusy;

    @SuppressWarnings("FutureReturnValueIgnored")
    private MemoryTrimmer(BooleanSupplier isIdle, int firstSecond, long level, double growthWhileBusy) {
        this.isIdle = isIdle;
        this.level = level;
        this.growthWhileBusy = growthWhileBusy;
        timer.scheduleWithFixedDelay(this::look, firstSecond, 1, TimeUnit.SECONDS);
    }

    /** A collection stops every job, so a busy server gets one only when its memory has doubled. */
    static MemoryTrimmer ofServer(BooleanSupplier isIdle) {
        return new MemoryTrimmer(isIdle, 1, Long.MAX_VALUE, 2);
    }

    /** For a process that runs one job. Its first look frees what the loading has left. */
    static MemoryTrimmer ofJob() {
        return new MemoryTrimmer(() -> false, SECONDS_OF_SHORT_JOB, 0, 1.3);
    }

    private void look() {
        boolean idle = isIdle.getAsBoolean();
        level = Math.min(level, inUse());
        if ((double) (inUse() - SLACK_BYTES) > (double) level * (idle ? 1 : growthWhileBusy)
                || (idle && collectedWhileBusy)) {
            System.gc();
            level = inUse();
            collectedWhileBusy = !idle;
        }
    }

    private static long inUse() {
        return Runtime.getRuntime().totalMemory()
                + ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .mapToLong(BufferPoolMXBean::getMemoryUsed)
                        .sum();
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
