package trihop.engine.internal.kernel;

/** The leaf loop that readies scores for counting in buckets. Like {@link SparseKernels}, it gives the same result in every form. */
public interface BucketKernels {
    /** A float's bits, changed so that they sort as the float does. Adding 0 turns −0 into 0. */
    static int sortable(float score) {
        return flipNegative(Float.floatToRawIntBits(score + 0f));
    }

    /** It is its own inverse. */
    static int flipNegative(int bits) {
        return bits ^ (bits >> 31 >>> 1);
    }

    static BucketKernels current() {
        return KernelFamilies.BUCKET.current();
    }

    /**
     * For each of the first {@code count} rows, the lanes that equal {@code floor} and those above it; and for each of the
     * latter, at its cell's place, its {@link #sortable} score clamped to lie from {@code low} to {@code high}.
     */
    void locate(Panel scores, int count, float floor, int low, int high, int[] level, int[] above, int[] clamped);
}
