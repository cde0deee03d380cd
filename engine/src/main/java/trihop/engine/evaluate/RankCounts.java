package trihop.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How many candidates rank above and level with each positive, which is all that the metrics need. With m distinct ranks
 * among the positives, a candidate falls into one of 2m + 1 slots: 2i + 1 at the i-th lowest, and 2i just below it.
 */
final class RankCounts {
    /** Ascending. */
    final long[] ranks;

    private final int[] positives;
    private final long[] counts;

    /** @param better the candidates above it; {@code size} counts those in it, the positives too */
    record Tie(long better, long size, int positives) {
        /** How many of its positives a random order puts among the best k. */
        double positivesInBest(long k) {
            return (double) positives / size * Math.clamp(k - better, 0L, size);
        }
    }

    RankCounts(long[] ranksOfPositives) {
        long[] sorted = ranksOfPositives.clone();
        Arrays.sort(sorted);
        positives = new int[sorted.length];
        int distinct = 0;
        for (long rank : sorted) {
            if (distinct == 0 || rank != sorted[distinct - 1]) {
                sorted[distinct++] = rank;
            }
            positives[distinct - 1]++;
        }
        ranks = Arrays.copyOf(sorted, distinct);
        counts = new long[2 * distinct + 1];
    }

    int slot(long rank) {
        int found = Arrays.binarySearch(ranks, rank);
        return found < 0 ? 2 * ~found : 2 * found + 1;
    }

    /** For a candidate with this secondary key, and the score that the ranks from {@code from} to {@code to} share. */
    int slotOfKey(int key, int from, int to) {
        long own = Integer.toUnsignedLong(key);
        int place = from;
        // Without a branch on the keys, which would be mispredicted half of the time.
        for (int size = to - from; size > 1; size -= size >> 1) {
            place += (size >> 1) & (int) ((key(place + (size >> 1)) - own - 1) >> 63);
        }
        return 2 * place + 1 + Long.signum(own - key(place));
    }

    private long key(int rank) {
        return ranks[rank] & 0xffff_ffffL;
    }

    int slotCount() {
        return counts.length;
    }

    /** The candidates below every positive need not be added. */
    void add(int slot, long candidates) {
        counts[slot] += candidates;
    }

    /** The ties that hold a positive, best first. */
    List<Tie> ties() {
        List<Tie> ties = new ArrayList<>();
        long better = 0;
        for (int i = ranks.length - 1; i >= 0; i--) {
            better += counts[2 * i + 2];
            ties.add(new Tie(better, counts[2 * i + 1], positives[i]));
            better += counts[2 * i + 1];
        }
        return ties;
    }
}
