package trihop.engine.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import trihop.engine.kernel.SparseMatrix;

/**
 * The edges among one protein's partners. A member's row has a bit for each of those partners; only its words that are not 0
 * are kept, so the room grows with the triangles and not with the square of a hub's degree.
 */
public final class Community {
    /** The partners that have such an edge, ascending. */
    public final int[] members;

    private final int[] firstWords;
    private final int[] wordNumbers;
    private final long[] words;

    /** @param places a scratch array of zeros by protein, which is left so */
    public Community(SparseMatrix a, int centre, int[] places) {
        int first = a.offsets[centre];
        int end = a.offsets[centre + 1];
        for (int entry = first; entry < end; entry++) {
            places[a.columns[entry]] = entry - first + 1;
        }
        IntArrayList joined = new IntArrayList();
        IntArrayList starts = IntArrayList.of(0);
        IntArrayList numbers = new IntArrayList();
        LongArrayList bits = new LongArrayList();
        int[] found = new int[end - first + 1];
        int[] rowNumbers = new int[Math.ceilDiv(end - first, Long.SIZE)];
        long[] rowBits = new long[rowNumbers.length];
        for (int entry = first; entry < end; entry++) {
            int count = pack(found, placesOfPartners(a, a.columns[entry], places, found), rowNumbers, rowBits);
            if (count > 0) {
                numbers.addElements(numbers.size(), rowNumbers, 0, count);
                bits.addElements(bits.size(), rowBits, 0, count);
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

    /** Lists the places of a protein's partners among the centre's, without a branch: in a dense network it is a toss-up. */
    private static int placesOfPartners(SparseMatrix a, int protein, int[] places, int[] found) {
        int count = 0;
        for (int entry = a.offsets[protein], end = a.offsets[protein + 1]; entry < end; entry++) {
            int place = places[a.columns[entry]];
            found[count] = place - 1;
            count += -place >>> 31;
        }
        return count;
    }

    /** Packs ascending places into the words that are not 0, and returns how many those are. */
    private static int pack(int[] found, int count, int[] numbers, long[] bits) {
        int word = -1;
        int latest = -1;
        long filled = 0;
        for (int i = 0; i < count; i++) {
            int number = found[i] / Long.SIZE;
            int isNew = (latest - number) >>> 31;
            word += isNew;
            filled = (filled & (isNew - 1)) | 1L << found[i];
            numbers[word] = number;
            bits[word] = filled;
            latest = number;
        }
        return word + 1;
    }

    /** Puts a member's row into an empty bitset, or takes it out again. */
    public void toggle(int member, long[] bitset) {
        for (int word = firstWords[member]; word < firstWords[member + 1]; word++) {
            bitset[wordNumbers[word]] ^= words[word];
        }
    }

    public int countShared(int member, long[] bitset) {
        int count = 0;
        for (int word = firstWords[member], end = firstWords[member + 1]; word < end; word++) {
            count += Long.bitCount(bitset[wordNumbers[word]] & words[word]);
        }
        return count;
    }
}
