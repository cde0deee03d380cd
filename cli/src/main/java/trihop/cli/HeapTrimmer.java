package trihop.cli;

import java.time.Duration;

/**
 * Collects the heap whenever it has doubled, or has grown during a long stage. Left alone, the JVM fills most of the machine's
 * memory with the dead arrays of earlier stages before it clears any.
 */
final class HeapTrimmer {
    private static final long WORTH_CLEARING = 128 << 20;
    private static final long GROWTH = 32 << 20;
    private static final long LONG_STAGE_NANOS = Duration.ofSeconds(3).toNanos();

    private long kept;
    private long lastTrim = System.nanoTime();

    synchronized void trimIfGrown() {
        long used = used();
        if (used > Math.max(WORTH_CLEARING, 2 * kept)
                || (used > kept + GROWTH && System.nanoTime() - lastTrim > LONG_STAGE_NANOS)) {
            System.gc();
            kept = used();
            lastTrim = System.nanoTime();
        }
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
