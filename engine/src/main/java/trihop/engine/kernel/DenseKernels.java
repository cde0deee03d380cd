package trihop.engine.kernel;

/** The micro-kernel of the dense tile product. Like {@link SparseKernels}, it gives the same bits in every form. */
public interface DenseKernels {
    /** Six rows of two vectors are twelve sums: with the operands, all of AVX2's sixteen registers. */
    int ROWS = 6;

    /** The targets of a block stay in the L1 cache, and several panels of sources in L2. */
    int DEPTH = 256;

    static DenseKernels current() {
        return Choices.DENSE.current();
    }

    /** Announces work, so that the vector kernel can be compiled by the time it starts. */
    static void expect(long multiplyAdds) {
        Choices.DENSE.count(multiplyAdds);
    }

    /**
     * out[firstRow + r][l] += Σ targets[r × DEPTH + k] × sources[k][l], for r below {@link #ROWS} and k below
     * {@code depth}. The sum is fused, and starts from 0.
     */
    void multiplyAdd(float[] targets, Panel sources, int depth, Panel out, int firstRow);
}
