package trihop.engine.internal.kernel;

/**
 * The leaf loops of a neural network whose layers are cut into blocks, so that every operand is a square panel.
 * Like {@link SparseKernels}, they give the same bits in every form.
 */
public interface LayerKernels {
    /** What becomes of a product. */
    enum Finish {
        STORE,
        RECTIFY,
        ADD
    }

    /** {@link #multiply} takes rows in groups of this many. */
    int ROWS = 4;

    // A float's bits are nearly its logarithm; a parabola in the mantissa takes the error from 0.09 to 0.008.
    int ONE = 0x3f80_0000;
    int MANTISSA = 0x7f_ffff;
    float UNIT = 0x1p-23f;
    float BULGE = 0.346f;

    /** About log₂(1 + x × scale), for x × scale ≥ 0. */
    static float softLog(float x, float scale) {
        int bits = Float.floatToRawIntBits(Math.fma(x, scale, 1)) - ONE;
        float mantissa = (float) (bits & MANTISSA) * UNIT;
        return Math.fma(mantissa * BULGE, 1 - mantissa, (float) bits * UNIT);
    }

    static LayerKernels current() {
        return KernelFamilies.LAYER.current();
    }

    /** The first {@code rows} rows of a × b, over the first {@code depth} rows of b. Each sum is fused, and starts from 0. */
    void multiply(Panel a, Panel b, int rows, int depth, Finish finish, Panel out);

    /** Row i of {@code out} is the {@link #softLog} of one row of inputs[i], times gains[i], plus offsets[i], fused. */
    void squash(Panel[] inputs, int row, float[] scales, float[] gains, float[] offsets, Panel out);

    /** Sets to 0 each gradient whose activation is not positive. */
    void gate(Panel gradients, Panel activations);
}
