package trihop.engine.internal.kernel;

/**
 * The leaf loops of sparse products. Every implementation does the same float operations in the same order in each lane, so results are
 * bit-identical at any vector width, and a job may change implementation midway.
 */
public interface SparseKernels {
    /** The fastest implementation at this moment; ask again for each panel. */
    static SparseKernels current() {
        return KernelFamilies.SPARSE.current();
    }

    /**
     * A rank-one update: panel[c][l] += matrix[row][c] × factors[l] for each l in {@code lanes}, from the row's entry
     * {@code from} on. The other factors must be 0.
     */
    void scatter(SparseMatrix matrix, int row, int from, float[] factors, int lanes, Panel panel);

    /** Sparse × dense: row i of {@code out} = matrix[rows[from + i]] × panel, for i below {@code count}. */
    void gather(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out);

    /** Sets hits[r] to the lanes of row r that reach their lane's floor or their row's, for r below {@code count}. */
    void reaching(Panel scores, int count, float[] laneFloors, float[] rowFloors, int[] hits);
}
