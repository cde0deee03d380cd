package trihop.engine.network;

import org.agrona.collections.LongHashSet;

/** A set of unordered pairs of different proteins. Most edges join hubs, whose pairs get a bit each: a hash table would miss the cache. */
final class PairSet {
    /** Their pairs take 16 MB. */
    private static final int HUBS = 1 << 14;

    private final long[] ofHubs;
    private final LongHashSet others = new LongHashSet();

    PairSet(int proteins) {
        ofHubs = new long[place(0, Math.min(proteins, HUBS)) / Long.SIZE + 1];
    }

    boolean contains(int x, int y) {
        return Math.max(x, y) < HUBS
                ? (ofHubs[place(x, y) / Long.SIZE] >>> place(x, y) & 1) != 0
                : others.contains(PairList.key(x, y));
    }

    /** Adds the pair, or removes it if it is there. */
    void toggle(int x, int y) {
        if (Math.max(x, y) < HUBS) {
            ofHubs[place(x, y) / Long.SIZE] ^= 1L << place(x, y);
        } else if (!others.remove(PairList.key(x, y))) {
            others.add(PairList.key(x, y));
        }
    }

    private static int place(int x, int y) {
        int later = Math.max(x, y);
        return later * (later - 1) / 2 + Math.min(x, y);
    }
}
