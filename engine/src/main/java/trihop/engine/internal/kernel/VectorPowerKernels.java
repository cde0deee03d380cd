package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

final class VectorPowerKernels implements PowerKernels {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Width.SHAPE);
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, Width.SHAPE);
    private static final int LENGTH = FLOATS.length();

    @Override
    public void gatherPowers(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel[] sums) {
        for (int lane = 0; lane < LANES; lane += 2 * LENGTH) {
            gatherTwoVectors(matrix, rows, from, count, panel.cells, lane, sums);
        }
    }

    // Eight results are the most that C2 keeps in AVX2's registers. With both loops here, the buffers are checked once.
    private static void gatherTwoVectors(
            SparseMatrix matrix, int[] rows, int from, int count, float[] cells, int lane, Panel[] out) {
        IntBuffer offsets = matrix.offsets;
        IntBuffer columns = matrix.columns;
        FloatBuffer values = matrix.values;
        float[] sums = out[SUM].cells,
                squares = out[SQUARES].cells,
                fourths = out[FOURTHS].cells,
                maxima = out[MAX].cells;
        for (int i = 0; i < count; i++) {
            int first = offsets.get(rows[from + i]);
            int end = offsets.get(rows[from + i] + 1);
            int shift = matrix.valueShift(first);
            FloatVector sum0 = FloatVector.zero(FLOATS), squares0 = sum0, fourths0 = sum0;
            FloatVector sum1 = sum0, squares1 = sum0, fourths1 = sum0;
            IntVector max0 = IntVector.zero(INTS), max1 = max0;
            for (int entry = first; entry < end; entry++) {
                int at = Panel.offset(columns.get(entry)) + lane;
                FloatVector value = FloatVector.broadcast(FLOATS, values.get(entry - shift));
                FloatVector term = value.mul(load(cells, at));
                FloatVector square = term.mul(term);
                sum0 = sum0.add(term);
                squares0 = squares0.add(square);
                fourths0 = square.fma(square, fourths0);
                max0 = max0.max(term.reinterpretAsInts());

                term = value.mul(load(cells, at + LENGTH));
                square = term.mul(term);
                sum1 = sum1.add(term);
                squares1 = squares1.add(square);
                fourths1 = square.fma(square, fourths1);
                max1 = max1.max(term.reinterpretAsInts());
            }
            int to = Panel.offset(i) + lane;
            sum0.intoArray(sums, to);
            sum1.intoArray(sums, to + LENGTH);
            squares0.intoArray(squares, to);
            squares1.intoArray(squares, to + LENGTH);
            fourths0.intoArray(fourths, to);
            fourths1.intoArray(fourths, to + LENGTH);
            max0.reinterpretAsFloats().intoArray(maxima, to);
            max1.reinterpretAsFloats().intoArray(maxima, to + LENGTH);
        }
    }

    @Override
    public void rootAndShare(
            Panel sums, int count, boolean fourth, float[] scales, float[] totals, Panel roots, Panel shares) {
        for (int cell = 0; cell < count * LANES; cell += LENGTH) {
            int at = Panel.offset(0) + cell;
            FloatVector sum = load(sums.cells, at);
            if (fourth) {
                sum.sqrt().sqrt().mul(load(scales, cell % LANES)).intoArray(roots.cells, at);
            } else {
                sum.sqrt().mul(load(scales, cell % LANES)).intoArray(roots.cells, at);
            }
            sum.div(load(totals, cell % LANES)).intoArray(shares.cells, at);
        }
    }

    private static FloatVector load(float[] array, int index) {
        return FloatVector.fromArray(FLOATS, array, index);
    }
}
