package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** The kernels as scalar loops, for jobs that end before the JIT could compile {@link VectorSparseKernels}. */
final class PlainSparseKernels implements SparseKernels {
    @Override
    public void scatter(SparseMatrix matrix, int row, int from, float[] factors, int lanes, Panel panel) {
        int end = matrix.end(row);
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            if (matrix.isOnes()) {
                scatterOnes(matrix.columns, from, end, factors[lane], Panel.offset(0) + lane, panel.cells);
            } else {
                scatterLane(
                        matrix.columns, matrix.values, from, end, factors[lane], Panel.offset(0) + lane, panel.cells);
            }
        }
    }

    private static void scatterOnes(IntBuffer columns, int from, int end, float factor, int first, float[] cells) {
        for (int entry = from; entry < end; entry++) {
            cells[first + columns.get(entry) * LANES] += factor;
        }
    }

    private static void scatterLane(
            IntBuffer columns, FloatBuffer values, int from, int end, float factor, int first, float[] cells) {
        for (int entry = from; entry < end; entry++) {
            cells[first + columns.get(entry) * LANES] += values.get(entry) * factor;
        }
    }

    @Override
    public void gather(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out) {
        RowWindow row = new RowWindow(matrix);
        long entries = 0;
        for (int i = 0; i < count; i++) {
            row.moveTo(rows[from + i]);
            for (int lane = 0; lane < LANES; lane += 8) {
                gatherEightLanes(row, panel.cells, Panel.offset(0) + lane, out.cells, Panel.offset(i) + lane);
            }
            entries += row.to - row.from + 1;
        }
        KernelFamilies.SPARSE.count(entries * LANES);
    }

    // Eight sums stay in registers and hide the latency of an add.
    private static void gatherEightLanes(RowWindow row, float[] cells, int first, float[] out, int to) {
        int[] columns = row.columns;
        float[] values = row.values;
        float s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
        for (int entry = row.from, end = row.to; entry < end; entry++) {
            int at = first + columns[entry] * LANES;
            float value = values[entry];
            s0 += value * cells[at];
            s1 += value * cells[at + 1];
            s2 += value * cells[at + 2];
            s3 += value * cells[at + 3];
            s4 += value * cells[at + 4];
            s5 += value * cells[at + 5];
            s6 += value * cells[at + 6];
            s7 += value * cells[at + 7];
        }
        out[to] = s0;
        out[to + 1] = s1;
        out[to + 2] = s2;
        out[to + 3] = s3;
        out[to + 4] = s4;
        out[to + 5] = s5;
        out[to + 6] = s6;
        out[to + 7] = s7;
    }

    @Override
    public void reaching(Panel scores, int count, float[] laneFloors, float[] rowFloors, int[] hits) {
        for (int row = 0; row < count; row++) {
            hits[row] = reachingInRow(scores.cells, Panel.offset(row), laneFloors, rowFloors[row]);
        }
        KernelFamilies.SPARSE.count((long) count * LANES);
    }

    private static int reachingInRow(float[] cells, int first, float[] laneFloors, float rowFloor) {
        int lanes = 0;
        for (int lane = 0; lane < LANES; lane++) {
            float score = cells[first + lane];
            if (score >= laneFloors[lane] || score >= rowFloor) {
                lanes |= 1 << lane;
            }
        }
        return lanes;
    }
}
