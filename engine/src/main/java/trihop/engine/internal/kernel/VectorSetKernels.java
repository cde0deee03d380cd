package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.nio.IntBuffer;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

final class VectorSetKernels implements SetKernels {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Width.SHAPE);
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, Width.SHAPE);
    private static final int LENGTH = FLOATS.length();

    /** A 512-bit row has only two vectors. */
    private static final boolean FOUR = 4 * LENGTH <= LANES;

    private static final int STRIDE = (FOUR ? 4 : 2) * LENGTH;

    @Override
    public void overUnion(Panel panel, int count, float[] laneSizes, float[] sizes, int[] sets, int from) {
        for (int row = 0; row < count; row++) {
            divideRow(panel.cells, Panel.offset(row), laneSizes, sizes[sets[from + row]]);
        }
    }

    private static void divideRow(float[] cells, int first, float[] laneSizes, float size) {
        FloatVector sizes = FloatVector.broadcast(FLOATS, size);
        for (int lane = 0; lane < LANES; lane += LENGTH) {
            FloatVector common = load(cells, first + lane);
            common.div(load(laneSizes, lane).add(sizes).sub(common)).intoArray(cells, first + lane);
        }
    }

    @Override
    public void gatherMax(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out) {
        for (int lane = 0; lane < LANES; lane += STRIDE) {
            gatherStride(matrix, rows, from, count, panel.cells, lane, out.cells);
        }
    }

    // As ints, whose maximum is one instruction. With both loops here, the buffers are checked once.
    private static void gatherStride(
            SparseMatrix matrix, int[] rows, int from, int count, float[] cells, int lane, float[] out) {
        IntBuffer offsets = matrix.offsets;
        IntBuffer columns = matrix.columns;
        for (int i = 0; i < count; i++) {
            IntVector m0 = IntVector.zero(INTS), m1 = m0, m2 = m0, m3 = m0;
            for (int entry = offsets.get(rows[from + i]), end = offsets.get(rows[from + i] + 1); entry < end; entry++) {
                int at = Panel.offset(columns.get(entry)) + lane;
                m0 = m0.max(load(cells, at).reinterpretAsInts());
                m1 = m1.max(load(cells, at + LENGTH).reinterpretAsInts());
                if (FOUR) {
                    m2 = m2.max(load(cells, at + 2 * LENGTH).reinterpretAsInts());
                    m3 = m3.max(load(cells, at + 3 * LENGTH).reinterpretAsInts());
                }
            }
            int to = Panel.offset(i) + lane;
            m0.reinterpretAsFloats().intoArray(out, to);
            m1.reinterpretAsFloats().intoArray(out, to + LENGTH);
            if (FOUR) {
                m2.reinterpretAsFloats().intoArray(out, to + 2 * LENGTH);
                m3.reinterpretAsFloats().intoArray(out, to + 3 * LENGTH);
            }
        }
    }

    private static FloatVector load(float[] array, int index) {
        return FloatVector.fromArray(FLOATS, array, index);
    }
}
