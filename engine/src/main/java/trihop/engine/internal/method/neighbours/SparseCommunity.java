package trihop.engine.internal.method.neighbours;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import trihop.engine.internal.kernel.BitRows;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.network.Network;

/** A community that keeps only the words that are not 0, so that its size follows the triangles and not the square of a hub's degree. */
final class SparseCommunity implements Community {
    final int partners;
    /** Each member's words start here. */
    final int[] firstWords;

    final int[] wordNumbers;
    final long[] words;
    private final int[] members;

    /** @param places a scratch array of zeros by protein, which is left so */
    SparseCommunity(Network network, int centre, int[] places) {
        SparseMatrix a = network.adjacency();
        BitRows hubs = network.hubRows();
        int[] around = a.columnsOf(centre);
        partners = around.length;
        for (int place = 0; place < partners; place++) {
            places[around[place]] = place + 1;
        }
        IntArrayList joined = new IntArrayList();
        IntArrayList starts = IntArrayList.of(0);
        IntArrayList numbers = new IntArrayList();
        LongArrayList bits = new LongArrayList();
        int[] found = new int[partners + 1];
        long[] rowBits = new long[partners / Long.SIZE + 1];
        int[] rowNumbers = new int[rowBits.length];
        BitRows.Mask mask = centre < hubs.count ? hubs.mask(centre) : null;
        for (int partner : around) {
            int count;
            if (mask != null && partner < hubs.count) {
                mask.intersect(partner, rowBits);
                count = dropZeros(rowNumbers, rowBits);
            } else {
                count = pack(found, placesOfPartners(a, partner, places, found), rowNumbers, rowBits);
            }
            if (count > 0) {
                numbers.addElements(numbers.size(), rowNumbers, 0, count);
                bits.addElements(bits.size(), rowBits, 0, count);
                joined.add(partner);
                starts.add(bits.size());
            }
        }
        for (int partner : around) {
            places[partner] = 0;
        }
        members = joined.toIntArray();
        firstWords = starts.toIntArray();
        wordNumbers = numbers.toIntArray();
        words = bits.toLongArray();
    }

    @Override
    public int[] members() {
        return members;
    }

    @Override
    public void countShared(int source, int[] rowOfProtein, Scratch scratch, int[] counts) {
        toggle(source, scratch.bitset);
        for (int member = source + 1; member < members.length; member++) {
            if (rowOfProtein[members[member]] >= 0) {
                counts[member] = countShared(member, scratch.bitset);
            }
        }
        toggle(source, scratch.bitset);
    }

    @Override
    public int countShared(int member, int other) {
        int count = 0;
        for (int i = firstWords[member], j = firstWords[other];
                i < firstWords[member + 1] && j < firstWords[other + 1]; ) {
            int difference = wordNumbers[i] - wordNumbers[j];
            count += difference == 0 ? Long.bitCount(words[i] & words[j]) : 0;
            i += difference <= 0 ? 1 : 0;
            j += difference >= 0 ? 1 : 0;
        }
        return count;
    }

    /** Lists the places of a protein's partners among the centre's. It has no branch, which would often be mispredicted. */
    private static int placesOfPartners(SparseMatrix a, int protein, int[] places, int[] found) {
        int count = 0;
        for (int entry = a.start(protein), end = a.end(protein); entry < end; entry++) {
            int place = places[a.column(entry)];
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

    /** Moves the words that are not 0 to the front, and returns how many those are. */
    private static int dropZeros(int[] numbers, long[] bits) {
        int count = 0;
        for (int word = 0; word < bits.length; word++) {
            numbers[count] = word;
            bits[count] = bits[word];
            count += bits[word] == 0 ? 0 : 1;
        }
        return count;
    }

    /** Puts a member's row into an empty bitset, or takes it out again. */
    private void toggle(int member, long[] bitset) {
        for (int word = firstWords[member]; word < firstWords[member + 1]; word++) {
            bitset[wordNumbers[word]] ^= words[word];
        }
    }

    private int countShared(int member, long[] bitset) {
        int count = 0;
        for (int word = firstWords[member], end = firstWords[member + 1]; word < end; word++) {
            count += Long.bitCount(bitset[wordNumbers[word]] & words[word]);
        }
        return count;
    }
}
