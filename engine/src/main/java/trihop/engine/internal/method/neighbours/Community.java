package trihop.engine.internal.method.neighbours;

import trihop.engine.network.Network;

/** The edges among one protein's partners, as a bitset for each partner that has any. It is immutable. */
sealed interface Community permits SparseCommunity, DenseCommunity {
    /** The partners that have such an edge, ascending. */
    int[] members();

    /**
     * Sets counts[m] to the number of partners that member m shares with member {@code source}, for each later m whose protein
     * has a row.
     */
    void countShared(int source, int[] rowOfProtein, Scratch scratch, int[] counts);

    /** The number of partners that two members share. */
    int countShared(int member, int other);

    /** One thread's working memory. */
    final class Scratch {
        /** All 0 between calls. */
        final int[] placeOfProtein;
        /** All 0 between calls. */
        final long[] bitset;

        Scratch(int proteins) {
            placeOfProtein = new int[proteins];
            bitset = new long[Math.ceilDiv(proteins, Long.SIZE)];
        }
    }

    static Community of(Network network, int centre, Scratch scratch) {
        SparseCommunity sparse = new SparseCommunity(network, centre, scratch.placeOfProtein);
        return DenseCommunity.suits(sparse) ? new DenseCommunity(sparse) : sparse;
    }
}
