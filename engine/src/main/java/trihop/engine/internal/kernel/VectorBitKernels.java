package trihop.engine.internal.kernel;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

final class VectorBitKernels implements BitKernels {
    private static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, Width.SHAPE);
    private static final int LENGTH = INTS.length();

    @Override
    public void countShared(int[] set, int[] stored, int from, int to, int[] counts) {
        for (int first = from & -2 * LENGTH; first < to; first += 2 * LENGTH) {
            countTwoVectors(set, stored, BitKernels.place(first, 0, set.length), counts, first);
        }
    }

    // Two vectors share each broadcast word.
    private static void countTwoVectors(int[] set, int[] stored, int first, int[] counts, int to) {
        IntVector left = IntVector.zero(INTS), right = left;
        for (int word = 0; word < set.length; word++) {
            IntVector bits = IntVector.broadcast(INTS, set[word]);
            left = left.add(load(stored, first + word * GROUP).and(bits).lanewise(VectorOperators.BIT_COUNT));
            right = right.add(
                    load(stored, first + word * GROUP + LENGTH).and(bits).lanewise(VectorOperators.BIT_COUNT));
        }
        left.intoArray(counts, to);
        right.intoArray(counts, to + LENGTH);
    }

    private static IntVector load(int[] array, int index) {
        return IntVector.fromArray(INTS, array, index);
    }
}
