package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

final class PlainLayerKernels implements LayerKernels {
    @Override
    public void multiply(Panel a, Panel b, int rows, int depth, Finish finish, Panel out) {
        for (int row = 0; row < rows; row++) {
            for (int lane = 0; lane < LANES; lane += 4) {
                multiplyFourLanes(a.cells, Panel.offset(row), b.cells, lane, depth, finish, out.cells);
            }
        }
        KernelFamilies.LAYER.count((long) rows * depth * LANES);
    }

    private static void multiplyFourLanes(
            float[] a, int first, float[] b, int lane, int depth, Finish finish, float[] out) {
        float s0 = 0, s1 = 0, s2 = 0, s3 = 0;
        for (int k = 0; k < depth; k++) {
            int at = Panel.offset(k) + lane;
            s0 = Math.fma(a[first + k], b[at], s0);
            s1 = Math.fma(a[first + k], b[at + 1], s1);
            s2 = Math.fma(a[first + k], b[at + 2], s2);
            s3 = Math.fma(a[first + k], b[at + 3], s3);
        }
        finish(s0, finish, out, first + lane);
        finish(s1, finish, out, first + lane + 1);
        finish(s2, finish, out, first + lane + 2);
        finish(s3, finish, out, first + lane + 3);
    }

    private static void finish(float sum, Finish finish, float[] out, int to) {
        out[to] = finish == Finish.ADD ? out[to] + sum : finish == Finish.RECTIFY ? Math.max(0, sum) : sum;
    }

    @Override
    public void squash(Panel[] inputs, int row, float[] scales, float[] gains, float[] offsets, Panel out) {
        for (int i = 0; i < LANES; i++) {
            for (int lane = 0; lane < LANES; lane++) {
                out.set(
                        i,
                        lane,
                        Math.fma(LayerKernels.softLog(inputs[i].get(row, lane), scales[i]), gains[i], offsets[i]));
            }
        }
    }

    @Override
    public void gate(Panel gradients, Panel activations) {
        for (int cell = Panel.offset(0); cell < Panel.offset(LANES); cell++) {
            gradients.cells[cell] = activations.cells[cell] > 0 ? gradients.cells[cell] : 0;
        }
    }
}
