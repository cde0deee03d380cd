package trihop.engine.internal.kernel;

/** The leaf loop that sorts scores into buckets. Like {@link SparseKernels}, it gives the same result in every form. */
public interface BucketKernels {
    /** Buckets of 2^shift consecutive floats. Bucket 0 ends with {@code low}; {@code high} stands for all above it. */
    record Scale(int low, int high, int shift) {
        public int bucket(int sortable) {
            return (Math.min(Math.max(sortable, low), high) - low + ~(-1 << shift)) >>> shift;
        }
    }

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

    /** Says that a long job is coming, so that the vector kernel is compiled by the time it starts. */
    static void compileAhead() {
        KernelFamilies.BUCKET.compileAhead();
    }

    /**
     * For each of the first {@code count} rows, the lanes that equal {@code floor} and those above it; and for each of the
     * latter, its bucket, at its cell's place.
     */
    void locate(Panel scores, int count, float floor, Scale scale, int[] level, int[] above, int[] buckets);
}
