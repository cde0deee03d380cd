package trihop.cli;

/**
 * Collects the heap whenever it has doubled. Left alone, the JVM fills most of the machine's memory with the dead arrays of
 * earlier stages before it clears any.
 */
final class HeapTrimmer {
    private static final long WORTH_CLEARING = 128 << 20;

    private long limit = WORTH_CLEARING;

    synchronized void trimIfGrown() {
        if (used() > limit) {
            System.gc();
            limit = Math.max(WORTH_CLEARING, 2 * used());
        }
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
