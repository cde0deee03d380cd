package trihop.engine.internal.kernel;

/** The micro-kernel of the dense tile product. Like {@link SparseKernels}, it gives the same bits in every form. */
public interface DenseKernels {
    int ROWS = 8;

    /** The targets of a block stay in the L1 cache, and several panels of sources in L2. */
    int DEPTH = 256;

    /** Sources are packed in two halves of this many lanes, so that a half reads whole cache lines in address order. */
    int HALF = Panel.LANES / 2;

    /** Where feature {@code k} of a lane lies in the cells of a panel of {@link #DEPTH} rows. */
    static int packed(int k, int lane) {
        return Panel.offset(0) + (lane / HALF * DEPTH + k) * HALF + lane % HALF;
    }

    static DenseKernels current() {
        return KernelFamilies.DENSE.current();
    }

    /**
     * out[firstRow + r][l] += Σ targets[r × DEPTH + k] × sources[packed(k, l)], for r below {@link #ROWS} and k below
     * {@code depth}. The sum is fused, and starts from 0.
     */
    void multiplyAdd(float[] targets, Panel sources, int depth, Panel out, int firstRow);
}
