package trihop.engine.sweep;

/** A score and its secondary key as one number, which is larger for the better pair. */
public final class Rank {
    private Rank() {}

    public static long of(float score, int tieBreak) {
        return (long) sortable(score) << Integer.SIZE | Integer.toUnsignedLong(tieBreak);
    }

    public static float score(long rank) {
        return Float.intBitsToFloat(flipNegative((int) (rank >> Integer.SIZE)));
    }

    /** The upper half of a rank. Adding 0 turns −0 into 0. */
    public static int sortable(float score) {
        return flipNegative(Float.floatToRawIntBits(score + 0f));
    }

    /** Makes a float's bits sort as the float does. It is its own inverse. */
    private static int flipNegative(int bits) {
        return bits ^ (bits >> 31 >>> 1);
    }
}
