package trihop.engine.internal.kernel;

import static jdk.incubator.vector.VectorOperators.GE;
import static trihop.engine.internal.kernel.Panel.LANES;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the Vector API, at 128, 256 or 512 bits. Products are not fused: these loops wait on the cache. */
final class VectorSparseKernels implements SparseKernels {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Width.SHAPE);
    private static final int LENGTH = FLOATS.length();

    /** Four sums hide the latency of an add, but a 512-bit row has only two vectors. */
    private static final boolean FOUR = 4 * LENGTH <= LANES;

    private static final int STRIDE = (FOUR ? 4 : 2) * LENGTH;

    /** Below this many lanes, scalar updates beat rewriting the whole row. */
    private static final int MIN_VECTOR_LANES = 3;

    private final SparseKernels plain = new PlainSparseKernels();

    @Override
    public void scatter(SparseMatrix matrix, int row, int from, float[] factors, int lanes, Panel panel) {
        if (Integer.bitCount(lanes) < MIN_VECTOR_LANES) {
            plain.scatter(matrix, row, from, factors, lanes, panel);
        } else {
            for (int lane = 0; lane < LANES; lane += STRIDE) {
                scatterStride(matrix, row, from, factors, lane, panel.cells);
            }
        }
    }

    private static void scatterStride(
            SparseMatrix matrix, int row, int from, float[] factors, int lane, float[] cells) {
        IntBuffer columns = matrix.columns;
        FloatBuffer values = matrix.values;
        int shift = matrix.valueShift(from);
        FloatVector f0 = load(factors, lane);
        FloatVector f1 = load(factors, lane + LENGTH);
        FloatVector f2 = FOUR ? load(factors, lane + 2 * LENGTH) : f0;
        FloatVector f3 = FOUR ? load(factors, lane + 3 * LENGTH) : f0;
        for (int entry = from, end = matrix.end(row); entry < end; entry++) {
            int at = Panel.offset(columns.get(entry)) + lane;
            FloatVector value = FloatVector.broadcast(FLOATS, values.get(entry - shift));
            load(cells, at).add(value.mul(f0)).intoArray(cells, at);
            load(cells, at + LENGTH).add(value.mul(f1)).intoArray(cells, at + LENGTH);
            if (FOUR) {
                load(cells, at + 2 * LENGTH).add(value.mul(f2)).intoArray(cells, at + 2 * LENGTH);
                load(cells, at + 3 * LENGTH).add(value.mul(f3)).intoArray(cells, at + 3 * LENGTH);
            }
        }
    }

    @Override
    public void gather(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out) {
        for (int lane = 0; lane < LANES; lane += STRIDE) {
            gatherStride(matrix, rows, from, count, panel.cells, lane, out.cells);
        }
    }

    // Both loops are in one method, so that the checks on the buffers are made once and not for every short row.
    private static void gatherStride(
            SparseMatrix matrix, int[] rows, int from, int count, float[] cells, int lane, float[] out) {
        IntBuffer offsets = matrix.offsets;
        IntBuffer columns = matrix.columns;
        FloatBuffer values = matrix.values;
        for (int i = 0; i < count; i++) {
            int first = offsets.get(rows[from + i]);
            int end = offsets.get(rows[from + i] + 1);
            int shift = matrix.valueShift(first);
            FloatVector s0 = FloatVector.zero(FLOATS), s1 = s0, s2 = s0, s3 = s0;
            for (int entry = first; entry < end; entry++) {
                int at = Panel.offset(columns.get(entry)) + lane;
                FloatVector value = FloatVector.broadcast(FLOATS, values.get(entry - shift));
                s0 = s0.add(value.mul(load(cells, at)));
                s1 = s1.add(value.mul(load(cells, at + LENGTH)));
                if (FOUR) {
                    s2 = s2.add(value.mul(load(cells, at + 2 * LENGTH)));
                    s3 = s3.add(value.mul(load(cells, at + 3 * LENGTH)));
                }
            }
            int to = Panel.offset(i) + lane;
            s0.intoArray(out, to);
            s1.intoArray(out, to + LENGTH);
            if (FOUR) {
                s2.intoArray(out, to + 2 * LENGTH);
                s3.intoArray(out, to + 3 * LENGTH);
            }
        }
    }

    @Override
    public void reaching(Panel scores, int count, float[] laneFloors, float[] rowFloors, int[] hits) {
        for (int row = 0; row < count; row++) {
            hits[row] = reachingInRow(scores.cells, Panel.offset(row), laneFloors, rowFloors[row]);
        }
    }

    private static int reachingInRow(float[] cells, int first, float[] laneFloors, float rowFloor) {
        FloatVector floor = FloatVector.broadcast(FLOATS, rowFloor);
        int lanes = 0;
        for (int lane = 0; lane < LANES; lane += LENGTH) {
            FloatVector score = load(cells, first + lane);
            lanes |= (int) score.compare(GE, load(laneFloors, lane))
                            .or(score.compare(GE, floor))
                            .toLong()
                    << lane;
        }
        return lanes;
    }

    private static FloatVector load(float[] array, int index) {
        return FloatVector.fromArray(FLOATS, array, index);
    }
}
