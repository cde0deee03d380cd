package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

final class VectorBucketKernels implements BucketKernels {
    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, Width.SHAPE);
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, Width.SHAPE);

    @Override
    public void locate(
            Panel scores, int count, float floor, int low, int high, int[] level, int[] above, int[] clamped) {
        for (int row = 0; row < count; row++) {
            long lanes = compareRow(scores.cells, Panel.offset(row), floor);
            level[row] = (int) (lanes >>> LANES);
            above[row] = (int) lanes;
        }
        clamp(scores.cells, Panel.offset(count), low, high, clamped);
    }

    private static long compareRow(float[] cells, int first, float floor) {
        FloatVector floors = FloatVector.broadcast(FLOATS, floor);
        long lanes = 0;
        for (int lane = 0; lane < LANES; lane += FLOATS.length()) {
            FloatVector scores = FloatVector.fromArray(FLOATS, cells, first + lane);
            lanes |= (scores.compare(VectorOperators.EQ, floors).toLong() << LANES
                            | scores.compare(VectorOperators.GT, floors).toLong())
                    << lane;
        }
        return lanes;
    }

    private static void clamp(float[] cells, int end, int low, int high, int[] clamped) {
        IntVector lows = IntVector.broadcast(INTS, low);
        IntVector highs = IntVector.broadcast(INTS, high);
        for (int cell = Panel.offset(0); cell < end; cell += FLOATS.length()) {
            IntVector bits = FloatVector.fromArray(FLOATS, cells, cell)
                    .add(FloatVector.zero(FLOATS))
                    .reinterpretAsInts();
            bits.lanewise(
                            VectorOperators.XOR,
                            bits.lanewise(VectorOperators.ASHR, 31).lanewise(VectorOperators.LSHR, 1))
                    .max(lows)
                    .min(highs)
                    .intoArray(clamped, cell);
        }
    }
}
