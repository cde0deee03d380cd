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
     * Compares the wanted cells of the first {@code count} rows with a floor, and lists those above it in their order: each as its
     * {@link #sortable} score, clamped to lie from {@code low} to {@code high}.
     *
     * @param level gets each row's wanted lanes that equal the floor
     * @param above holds each row's wanted lanes, and is left with those above the floor
     * @param list has room for every cell of the rows, from {@code size} on
     * @return the new size of the list
     */
    int listAbove(
            Panel scores, int count, float floor, int low, int high, int[] level, int[] above, int[] list, int size);
}
