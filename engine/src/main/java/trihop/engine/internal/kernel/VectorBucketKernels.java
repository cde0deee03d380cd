package trihop.engine.internal.kernel;

import static trihop.engine.internal.kernel.Panel.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

final class VectorBucketKernels implements BucketKernels {
    /** Wider vectors would need too large a table of {@link #PACKINGS}. */
    private static final VectorShape SHAPE = VectorShape.forBitSize(Math.min(256, Width.BITS));

    private static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, SHAPE);
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, SHAPE);
    private static final int LENGTH = FLOATS.length();

    /** For each set of a vector's lanes, their numbers. The Vector API's own {@code compress} is no instruction on NEON. */
    private static final int[] PACKINGS = new int[(1 << LENGTH) * LENGTH];

    static {
        for (int lanes = 0; lanes < 1 << LENGTH; lanes++) {
            for (int rest = lanes, at = lanes * LENGTH; rest != 0; rest &= rest - 1) {
                PACKINGS[at++] = Integer.numberOfTrailingZeros(rest);
            }
        }
    }

    @Override
    public int listAbove(
            Panel scores, int count, float floor, int low, int high, int[] level, int[] above, int[] list, int size) {
        for (int row = 0; row < count; row++) {
            long lanes = compareRow(scores.cells, Panel.offset(row), floor);
            level[row] = above[row] & (int) (lanes >>> LANES);
            above[row] &= (int) lanes;
        }
        return list(scores.cells, count, above, low, high, list, size);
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

    private static int list(float[] cells, int count, int[] above, int low, int high, int[] list, int size) {
        IntVector lows = IntVector.broadcast(INTS, low);
        IntVector highs = IntVector.broadcast(INTS, high);
        for (int cell = 0; cell < count * LANES; cell += LENGTH) {
            IntVector bits = FloatVector.fromArray(FLOATS, cells, Panel.offset(0) + cell)
                    .add(FloatVector.zero(FLOATS))
                    .reinterpretAsInts();
            IntVector clamped = bits.lanewise(
                            VectorOperators.XOR,
                            bits.lanewise(VectorOperators.ASHR, 31).lanewise(VectorOperators.LSHR, 1))
                    .max(lows)
                    .min(highs);
            int lanes = (above[cell >>> 5] >>> cell) & ((1 << LENGTH) - 1);
            IntVector.fromArray(INTS, PACKINGS, lanes * LENGTH)
                    .selectFrom(clamped)
                    .intoArray(list, size);
            size += Integer.bitCount(lanes);
        }
        return size;
    }
}
