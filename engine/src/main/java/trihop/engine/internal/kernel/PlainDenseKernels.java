package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

final class PlainDenseKernels implements DenseKernels {
    @Override
    public void multiplyAdd(float[] targets, Panel sources, int depth, Panel out, int firstRow) {
        for (int lane = 0; lane < LANES; lane++) {
            multiplyLane(
                    targets,
                    sources.cells,
                    DenseKernels.packed(0, lane),
                    depth,
                    out.cells,
                    Panel.offset(firstRow) + lane);
        }
        KernelFamilies.DENSE.count((long) ROWS * LANES * depth);
    }

    private static void multiplyLane(float[] targets, float[] sources, int from, int depth, float[] out, int to) {
        float s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
        for (int k = 0; k < depth; k++) {
            float source = sources[from + k * HALF];
            s0 = Math.fma(targets[k], source, s0);
            s1 = Math.fma(targets[k + DEPTH], source, s1);
            s2 = Math.fma(targets[k + 2 * DEPTH], source, s2);
            s3 = Math.fma(targets[k + 3 * DEPTH], source, s3);
            s4 = Math.fma(targets[k + 4 * DEPTH], source, s4);
            s5 = Math.fma(targets[k + 5 * DEPTH], source, s5);
            s6 = Math.fma(targets[k + 6 * DEPTH], source, s6);
            s7 = Math.fma(targets[k + 7 * DEPTH], source, s7);
        }
        out[to] += s0;
        out[to + LANES] += s1;
        out[to + 2 * LANES] += s2;
        out[to + 3 * LANES] += s3;
        out[to + 4 * LANES] += s4;
        out[to + 5 * LANES] += s5;
        out[to + 6 * LANES] += s6;
        out[to + 7 * LANES] += s7;
    }
}
