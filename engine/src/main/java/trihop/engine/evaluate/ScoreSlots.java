package trihop.engine.evaluate;

import java.util.Arrays;
import org.agrona.collections.IntArrayList;
import trihop.engine.internal.sweep.Rank;

/**
 * Finds where a score stands among the positives' distinct scores: slot 2i + 1 is the i-th lowest, and 2i lies just below it.
 * A table by the score's leading bits gives the place to within a step, so hardly any branch is mispredicted.
 */
final class ScoreSlots {
    /** A larger table would leave the cache. */
    private static final int BUCKETS_PER_SCORE = 4;

    private static final int MIN_BUCKETS = 1 << 14;

    /** Scores are clamped, as {@link Rank#scoreBits}, to just below the second-lowest: the lowest is often 0 and far from the rest. */
    final int low;
    /** Just above the highest. */
    final int high;
    /** For each distinct score, its first rank; then the number of ranks. */
    final int[] firstRanks;

    /** Ascending, with one more that no score reaches. */
    private final int[] scores;

    private final int shift;
    /** For each bucket, the first score that is in it or above it. */
    private final int[] firstScores;

    /** @param ranks ascending */
    ScoreSlots(long[] ranks) {
        IntArrayList firsts = new IntArrayList();
        for (int i = 0; i < ranks.length; i++) {
            if (i == 0 || Rank.scoreBits(ranks[i]) != Rank.scoreBits(ranks[i - 1])) {
                firsts.addInt(i);
            }
        }
        int count = firsts.size();
        firsts.addInt(ranks.length);
        firstRanks = firsts.toIntArray();
        scores = new int[count + 1];
        Arrays.setAll(scores, i -> i < count ? Rank.scoreBits(ranks[firstRanks[i]]) : Integer.MAX_VALUE);
        high = scores[count - 1] + 1;
        low = Math.min(scores[1], high + 1) - 1;
        long buckets = Math.max(MIN_BUCKETS, (long) BUCKETS_PER_SCORE * count);
        shift = Long.SIZE - Long.numberOfLeadingZeros(((long) high - low) / (2 * buckets));
        firstScores = new int[bucket(high) + 2];
        for (int i = 1, from = 0; i <= count; i++) {
            int to = i < count ? bucket(scores[i]) + 1 : firstScores.length;
            Arrays.fill(firstScores, from, to, i);
            from = to;
        }
    }

    /** The number of distinct scores. */
    int count() {
        return scores.length - 1;
    }

    int score(int place) {
        return scores[place];
    }

    /**
     * Writes the slots of {@code count} clamped scores, from {@code first} on. Each step is a short loop of its own, so that many
     * of its loads are under way at once.
     */
    void find(int[] clamped, int first, int count, int[] slots) {
        lookUp(clamped, first, count, slots);
        if (step(clamped, first, count, slots) < 0) {
            for (int i = 0; i < count; i++) {
                if (slots[i] < 0) {
                    slots[i] = search(clamped[first + i]);
                }
            }
        }
    }

    private void lookUp(int[] clamped, int first, int count, int[] places) {
        for (int i = 0; i < count; i++) {
            places[i] = firstScores[(clamped[first + i] - low) >>> shift];
        }
    }

    /** Turns places into slots, or into −1 where one step was not enough. The result is negative if any was. */
    private int step(int[] clamped, int first, int count, int[] slots) {
        int any = 0;
        for (int i = 0; i < count; i++) {
            // In longs, since the differences may overflow.
            long score = clamped[first + i];
            int place = slots[i] + (int) ((scores[slots[i]] - score) >>> 63);
            long gap = scores[place] - score;
            slots[i] = (2 * place + (int) ((gap - 1) >>> 63)) | (int) (gap >> 63);
            any |= slots[i];
        }
        return any;
    }

    private int search(int score) {
        int found = Arrays.binarySearch(scores, firstScores[bucket(score)], firstScores[bucket(score) + 1], score);
        return found < 0 ? 2 * ~found : 2 * found + 1;
    }

    private int bucket(int score) {
        return (score - low) >>> shift;
    }
}
