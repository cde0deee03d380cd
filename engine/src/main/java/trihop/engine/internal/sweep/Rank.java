package trihop.engine.internal.sweep;

import trihop.engine.internal.kernel.BucketKernels;

/** A score and its secondary key as one number, which is larger for the better pair. */
public final class Rank {
    private Rank() {}

    public static long of(float score, int tieBreak) {
        return (long) BucketKernels.sortable(score) << Integer.SIZE | Integer.toUnsignedLong(tieBreak);
    }

    /** A float64 score as a number that sorts as it does, with NaN above all. Adding 0 turns −0 into 0. */
    public static long of(double score) {
        long bits = Double.doubleToLongBits(score + 0.0);
        return bits ^ (bits >> 63 >>> 1);
    }

    public static float score(long rank) {
        return Float.intBitsToFloat(BucketKernels.flipNegative(scoreBits(rank)));
    }

    /** The score as an int that sorts as it does. */
    public static int scoreBits(long rank) {
        return (int) (rank >> Integer.SIZE);
    }
}
