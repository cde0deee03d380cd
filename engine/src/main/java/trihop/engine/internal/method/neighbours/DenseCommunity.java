package trihop.engine.internal.method.neighbours;

import trihop.engine.internal.kernel.BitKernels;

/** A community that keeps every word, laid out so that the vector kernel counts for many members at once. */
final class DenseCommunity implements Community {
    /** It may have this many words for each that is not 0, which takes a third more room than the sparse form. */
    private static final int MAX_WORDS_PER_FILLED = 2;

    private final int[] members;
    /** The 32-bit words in each bitset. */
    private final int length;

    private final int[] stored;

    DenseCommunity(SparseCommunity sparse) {
        members = sparse.members();
        length = 2 * Math.ceilDiv(sparse.partners, Long.SIZE);
        stored = new int[length * padded(members.length)];
        for (int member = 0; member < members.length; member++) {
            for (int word = sparse.firstWords[member]; word < sparse.firstWords[member + 1]; word++) {
                int place = BitKernels.place(member, 2 * sparse.wordNumbers[word], length);
                stored[place] = (int) sparse.words[word];
                stored[place + BitKernels.GROUP] = (int) (sparse.words[word] >>> Integer.SIZE);
            }
        }
    }

    /** Whether most of the words are filled, in a community large enough for a vector. */
    static boolean suits(SparseCommunity sparse) {
        int members = sparse.members().length;
        long words = (long) padded(members) * Math.ceilDiv(sparse.partners, Long.SIZE);
        return members > BitKernels.GROUP && words <= (long) MAX_WORDS_PER_FILLED * sparse.words.length;
    }

    /** Rounded up to whole groups. */
    static int padded(int members) {
        return Math.ceilDiv(members, BitKernels.GROUP) * BitKernels.GROUP;
    }

    @Override
    public int[] members() {
        return members;
    }

    @Override
    public void countShared(int source, int[] rowOfProtein, Scratch scratch, int[] counts) {
        int[] set = new int[length];
        for (int word = 0; word < length; word++) {
            set[word] = stored[BitKernels.place(source, word, length)];
        }
        BitKernels.current().countShared(set, stored, source + 1, members.length, counts);
    }

    @Override
    public int countShared(int member, int other) {
        int count = 0;
        for (int word = 0; word < length; word++) {
            count += Integer.bitCount(
                    stored[BitKernels.place(member, word, length)] & stored[BitKernels.place(other, word, length)]);
        }
        return count;
    }
}
