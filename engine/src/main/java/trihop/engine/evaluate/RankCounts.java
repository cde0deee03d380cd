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
        return slot(rank, 0, ranks.length);
    }

    /** For a rank that is known to lie above those before {@code from} and below those from {@code to} on. */
    int slot(long rank, int from, int to) {
        int found = Arrays.binarySearch(ranks, from, to, rank);
        return found < 0 ? 2 * ~found : 2 * found + 1;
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
