package trihop.cli;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Keeps a server's memory level. Buffers off the heap are freed only when the collector finds their owners, and the heap
 * shrinks only in a full collection. With a heap as small as ours, the JVM would hardly ever make one by itself.
 */
final class MemoryTrimmer implements AutoCloseable {
    private static final long SLACK_BYTES = 16 << 20;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("trihop-trimmer").factory());
    private final BooleanSupplier isIdle;

    /** The least that has been in use since the latest collection, whose buffers are freed a moment after it. */
    private long level = Long.MAX_VALUE;

    private boolean collectedWhileBusy;

    @SuppressWarnings("FutureReturnValueIgnored")
    MemoryTrimmer(BooleanSupplier isIdle) {
        this.isIdle = isIdle;
        timer.scheduleWithFixedDelay(this::look, 1, 1, TimeUnit.SECONDS);
    }

    /** A collection stops every job, so a busy server gets one only when its memory has doubled. */
    private void look() {
        boolean idle = isIdle.getAsBoolean();
        level = Math.min(level, inUse());
        if (inUse() > SLACK_BYTES + (idle ? level : 2 * level) || (idle && collectedWhileBusy)) {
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
