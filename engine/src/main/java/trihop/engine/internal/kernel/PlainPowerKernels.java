package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;

final class PlainPowerKernels implements PowerKernels {
    @Override
    public void gatherPowers(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel[] sums) {
        long entries = 0;
        for (int i = 0; i < count; i++) {
            for (int lane = 0; lane < LANES; lane++) {
                gatherLane(matrix, rows[from + i], panel.cells, lane, sums, Panel.offset(i) + lane);
            }
            entries += matrix.rowLength(rows[from + i]) + 1;
        }
        KernelFamilies.POWER.count(entries * LANES);
    }

    private static void gatherLane(SparseMatrix matrix, int row, float[] cells, int lane, Panel[] sums, int to) {
        IntBuffer columns = matrix.columns;
        FloatBuffer values = matrix.values;
        int from = matrix.start(row);
        int shift = matrix.valueShift(from);
        float sum = 0, squares = 0, fourths = 0;
        int max = 0;
        for (int entry = from, end = matrix.end(row); entry < end; entry++) {
            float term = values.get(entry - shift) * cells[Panel.offset(columns.get(entry)) + lane];
            float square = term * term;
            sum += term;
            squares += square;
            fourths = Math.fma(square, square, fourths);
            max = Math.max(max, Float.floatToRawIntBits(term));
        }
        sums[SUM].cells[to] = sum;
        sums[SQUARES].cells[to] = squares;
        sums[FOURTHS].cells[to] = fourths;
        sums[MAX].cells[to] = Float.intBitsToFloat(max);
    }

    @Override
    public void rootAndShare(
            Panel sums, int count, boolean fourth, float[] scales, float[] totals, Panel roots, Panel shares) {
        for (int row = 0; row < count; row++) {
            for (int lane = 0; lane < LANES; lane++) {
                float sum = sums.get(row, lane);
                float root = (float) Math.sqrt(sum);
                roots.set(row, lane, (fourth ? (float) Math.sqrt(root) : root) * scales[lane]);
                shares.set(row, lane, sum / totals[lane]);
            }
        }
    }
}
