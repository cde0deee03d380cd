package trihop.engine.method;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import trihop.engine.kernel.SparseMatrix;

/**
 * The edges among one protein's partners. A member's row has a bit for each of those partners; only its words that are not 0
 * are kept, so the room grows with the triangles and not with the square of a hub's degree.
 */
final class Community {
    /** The partners that have such an edge, ascending. */
    final int[] members;

    private final int[] firstWords;
    private final int[] wordNumbers;
    private final long[] words;

    /** @param places a scratch array of zeros by protein, which is left so */
    Community(SparseMatrix a, int centre, int[] places) {
        int first = a.offsets[centre];
        int end = a.offsets[centre + 1];
        for (int entry = first; entry < end; entry++) {
            places[a.columns[entry]] = entry - first + 1;
        }
        IntArrayList joined = new IntArrayList();
        IntArrayList starts = IntArrayList.of(0);
        IntArrayList numbers = new IntArrayList();
        LongArrayList bits = new LongArrayList();
        for (int entry = first; entry < end; entry++) {
            addRow(a, a.columns[entry], places, numbers, bits);
            if (bits.size() > starts.topInt()) {
                joined.add(a.columns[entry]);
                starts.add(bits.size());
            }
        }
        for (int entry = first; entry < end; entry++) {
            places[a.columns[entry]] = 0;
        }
        members = joined.toIntArray();
        firstWords = starts.toIntArray();
        wordNumbers = numbers.toIntArray();
        words = bits.toLongArray();
    }

    private static void addRow(SparseMatrix a, int partner, int[] places, IntArrayList numbers, LongArrayList bits) {
        int latest = -1;
        for (int entry = a.offsets[partner], end = a.offsets[partner + 1]; entry < end; entry++) {
            int place = places[a.columns[entry]] - 1;
            if (place >= 0) {
                if (place / Long.SIZE != latest) {
                    latest = place / Long.SIZE;
                    numbers.add(latest);
                    bits.add(0);
                }
                bits.elements()[bits.size() - 1] |= 1L << place;
            }
        }
    }

    /** Puts a member's row into an empty bitset, or takes it out again. */
    void toggle(int member, long[] bitset) {
        for (int word = firstWords[member]; word < firstWords[member + 1]; word++) {
            bitset[wordNumbers[word]] ^= words[word];
        }
    }

    int countShared(int member, long[] bitset) {
        int count = 0;
        for (int word = firstWords[member], end = firstWords[member + 1]; word < end; word++) {
            count += Long.bitCount(bitset[wordNumbers[word]] & words[word]);
        }
        return count;
    }
}
