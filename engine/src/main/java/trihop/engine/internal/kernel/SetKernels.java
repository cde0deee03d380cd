package trihop.engine.internal.kernel;

/** The leaf loops that compare sets. Like {@link SparseKernels}, they give the same bits in every form. */
public interface SetKernels {
    static SetKernels current() {
        return KernelFamilies.SET.current();
    }

    /**
     * Turns the sizes of intersections in the first {@code count} rows into shares of the unions. Row r is of a set of
     * size sizes[sets[from + r]]. No size may be 0.
     */
    void overUnion(Panel panel, int count, float[] laneSizes, float[] sizes, int[] sets, int from);

    /** {@link SparseKernels#gather} with a maximum for the sum and ones for the entries. No cell may be negative. */
    void gatherMax(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out);
}
