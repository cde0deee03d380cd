package trihop.engine.evaluate;

import java.util.Arrays;
import org.agrona.collections.IntArrayList;
import trihop.engine.internal.sweep.Rank;

/**
 * Finds where a score stands among the positives' distinct scores: slot 2i + 1 is the i-th lowest, and 2i lies just below it.
 * A table by the score's leading bits places nearly every score in one load, so hardly any branch is mispredicted.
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
    /**
     * For each bucket, the upper half holds the first score that is in it or above it. The lower half holds twice that score's
     * place, plus 1 if the bucket has a second score.
     */
    private final long[] buckets;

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
        long wanted = Math.max(MIN_BUCKETS, (long) BUCKETS_PER_SCORE * count);
        shift = Long.SIZE - Long.numberOfLeadingZeros(((long) high - low) / (2 * wanted));
        buckets = new long[bucket(high) + 2];
        for (int i = 1, from = 0; i <= count; i++) {
            int to = i < count ? bucket(scores[i]) + 1 : buckets.length;
            Arrays.fill(buckets, from, to, (long) scores[i] << Integer.SIZE | 2L * i);
            if (to == from) {
                buckets[to - 1] |= 1;
            }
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

    /** Writes the slots of {@code count} clamped scores, from {@code first} on. */
    void find(int[] clamped, int first, int count, int[] slots) {
        for (int run = 0; run < count; run += Integer.SIZE) {
            int length = Math.min(count - run, Integer.SIZE);
            for (int rest = lookUp(clamped, first + run, length, slots, run); rest != 0; rest &= rest - 1) {
                int i = run + length - 1 - Integer.numberOfTrailingZeros(rest);
                slots[i] = search(clamped[first + i]);
            }
        }
    }

    /** Returns a bit for each score that its bucket cannot place, the last score's lowest. */
    private int lookUp(int[] clamped, int first, int count, int[] slots, int to) {
        long[] table = buckets;
        int unplaced = 0;
        for (int i = 0, least = low, bits = shift; i < count; i++) {
            int score = clamped[first + i];
            long entry = table[(score - least) >>> bits];
            // In longs, since the difference may overflow.
            long gap = (entry >> Integer.SIZE) - score;
            int isAbove = (int) (gap >>> 63);
            slots[to + i] = ((int) entry & ~1) + isAbove + (int) ((gap - 1) >>> 63);
            unplaced = 2 * unplaced + (isAbove & (int) entry);
        }
        return unplaced;
    }

    private int search(int score) {
        int found = Arrays.binarySearch(
                scores, (int) buckets[bucket(score)] / 2, (int) buckets[bucket(score) + 1] / 2, score);
        return found < 0 ? 2 * ~found : 2 * found + 1;
    }

    private int bucket(int score) {
        return (score - low) >>> shift;
    }
}
