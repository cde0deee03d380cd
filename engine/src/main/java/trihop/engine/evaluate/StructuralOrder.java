package trihop.engine.evaluate;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.network.NetworkBuilder;

/**
 * Orders proteins by their place in a graph. Float sums follow the proteins' numbers, so numbering by name would let a
 * renaming split other ties. Colour refinement tells most proteins apart. The rest are mirror images, such as the arms of
 * a fork, and a depth-first search takes each image whole, so that any choice gives the same numbered graph.
 */
final class StructuralOrder {
    /** Only a long chain needs more, and the search then follows it. */
    private static final int MAX_ROUNDS = 32;

    /** A colour leaves room for a protein's number below it. */
    private static final long NUMBER = NetworkBuilder.MAX_PROTEINS - 1;

    private final List<SparseMatrix> layers;
    private final int count;
    private long[] colours;

    private StructuralOrder(List<SparseMatrix> layers) {
        this.layers = layers;
        count = layers.getFirst().rowCount();
        colours = new long[count];
    }

    /** @param layers symmetric matrices of the same proteins, whose values label the edges */
    static int[] of(List<SparseMatrix> layers) {
        StructuralOrder order = new StructuralOrder(layers);
        int[] sorted = Ascending.upTo(order.count);
        BitSet ambiguous = order.sharingAColour(sorted);
        for (int round = 0; round < MAX_ROUNDS && !ambiguous.isEmpty(); round++) {
            int classes = order.countColours(sorted);
            order.refine();
            sorted = order.byColour(sorted);
            ambiguous = order.sharingAColour(sorted);
            if (order.countColours(sorted) == classes) {
                break;
            }
        }
        return order.byColour(order.depthFirst(sorted, ambiguous));
    }

    private void refine() {
        long[] next = new long[count];
        for (int x = 0; x < count; x++) {
            long sum = colours[x];
            for (int layer = 0; layer < layers.size(); layer++) {
                sum += sumOverRow(layer, x);
            }
            next[x] = HashCommon.murmurHash3(sum) & ~NUMBER;
        }
        colours = next;
    }

    private long sumOverRow(int layer, int x) {
        SparseMatrix matrix = layers.get(layer);
        long sum = 0;
        for (int entry = matrix.start(x), end = matrix.end(x); entry < end; entry++) {
            sum += colourThrough(matrix, layer, entry);
        }
        return sum;
    }

    private long colourThrough(SparseMatrix matrix, int layer, int entry) {
        return HashCommon.murmurHash3(colours[matrix.column(entry)]
                + ((long) layer << Integer.SIZE)
                + Float.floatToRawIntBits(matrix.value(entry)));
    }

    /** A stable sort. */
    private int[] byColour(int[] proteins) {
        long[] keys = new long[count];
        Arrays.setAll(keys, place -> colours[proteins[place]] | place);
        Arrays.sort(keys);
        int[] sorted = new int[count];
        Arrays.setAll(sorted, place -> proteins[(int) (keys[place] & NUMBER)]);
        return sorted;
    }

    private int countColours(int[] sorted) {
        int changes = 0;
        for (int place = 1; place < count; place++) {
            changes += colours[sorted[place]] == colours[sorted[place - 1]] ? 0 : 1;
        }
        return changes + 1;
    }

    private BitSet sharingAColour(int[] sorted) {
        BitSet sharing = new BitSet();
        for (int place = 1; place < count; place++) {
            if (colours[sorted[place]] == colours[sorted[place - 1]]) {
                sharing.set(sorted[place]);
                sharing.set(sorted[place - 1]);
            }
        }
        return sharing;
    }

    /** Every protein once. The search stays among {@code open}, and empties it. */
    private int[] depthFirst(int[] roots, BitSet open) {
        IntArrayList visited = new IntArrayList(count);
        IntStream.of(roots).filter(root -> !open.get(root)).forEach(visited::add);
        LongArrayList stack = new LongArrayList();
        for (int root : roots) {
            stack.add(root);
            while (!stack.isEmpty()) {
                int x = (int) (stack.popLong() & NUMBER);
                if (open.get(x)) {
                    open.clear(x);
                    visited.add(x);
                    pushPartners(x, open, stack);
                }
            }
        }
        return visited.elements();
    }

    private void pushPartners(int x, BitSet open, LongArrayList stack) {
        int first = stack.size();
        for (int layer = 0; layer < layers.size(); layer++) {
            SparseMatrix matrix = layers.get(layer);
            for (int entry = matrix.start(x), end = matrix.end(x); entry < end; entry++) {
                if (open.get(matrix.column(entry))) {
                    stack.add((colourThrough(matrix, layer, entry) & ~NUMBER) | matrix.column(entry));
                }
            }
        }
        Arrays.sort(stack.elements(), first, stack.size());
    }
}
