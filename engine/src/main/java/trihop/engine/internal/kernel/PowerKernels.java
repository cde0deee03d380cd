package trihop.engine.internal.kernel;

/** The leaf loops that sum powers of terms. Like {@link SparseKernels}, they give the same bits in every form. */
public interface PowerKernels {
    // The panels that gatherPowers fills.
    int SUM = 0;
    int SQUARES = 1;
    int FOURTHS = 2;
    int MAX = 3;
    int SUMS = 4;

    static PowerKernels current() {
        return KernelFamilies.POWER.current();
    }

    /**
     * {@link SparseKernels#gather}, but for the terms' sum, the sums of their squares and fourth powers, and their maximum.
     * No term may be negative.
     */
    void gatherPowers(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel[] sums);

    /** For {@code count} rows of sums: the square or fourth root times the lane's scale, and the share of the lane's total. */
    void rootAndShare(Panel sums, int count, boolean fourth, float[] scales, float[] totals, Panel roots, Panel shares);
}
