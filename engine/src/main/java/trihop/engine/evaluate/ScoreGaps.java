package trihop.engine.evaluate;

import org.agrona.collections.IntArrayList;

/**
 * Counts most scores more quickly than {@link ScoreSlots} can if the positives are many. It cuts the scores into a great many
 * buckets, and marks the few that hold a positive's. A <em>gap</em> is the buckets between two marks. A bitset with running
 * counts finds a score's gap in one load and a popcount.
 */
final class ScoreGaps {
    private static final int BUCKETS_PER_SCORE = 128;
    /** So that the words in frequent use stay in the L2 cache. */
    private static final int MAX_BUCKETS = 1 << 22;

    /** For each gap, the slot of its scores. */
    final int[] slots;

    private final int low;
    private final int shift;
    /** The marks of 32 buckets, and above them the number of earlier marks. */
    private final long[] words;

    ScoreGaps(ScoreSlots known) {
        low = known.low;
        long buckets = Math.min((long) BUCKETS_PER_SCORE * known.count(), MAX_BUCKETS);
        shift = Long.SIZE - Long.numberOfLeadingZeros(((long) known.high - low) / buckets);
        words = new long[((known.high - low) >>> shift) / Integer.SIZE + 1];
        IntArrayList below = new IntArrayList();
        for (int i = 1; i < known.count(); i++) {
            int bucket = (known.score(i) - low) >>> shift;
            if (((int) words[bucket / Integer.SIZE] >>> bucket & 1) == 0) {
                words[bucket / Integer.SIZE] |= 1L << bucket % Integer.SIZE;
                below.addInt(2 * i);
            }
        }
        below.addInt(2 * known.count());
        slots = below.toIntArray();
        for (int word = 0, marks = 0; word < words.length; word++) {
            int own = Long.bitCount(words[word]);
            words[word] |= (long) marks << Integer.SIZE;
            marks += own;
        }
    }

    /**
     * Sorts out {@code count} clamped scores, from {@code first} on.
     *
     * @param gaps gets each score's gap, or {@link #noGap()} if it is in a marked bucket
     * @param marked gets those scores
     * @return how many they are
     */
    int separate(int[] clamped, int first, int count, int[] gaps, int[] marked) {
        int others = 0;
        for (int run = 0; run < count; run += Integer.SIZE) {
            int length = Math.min(count - run, Integer.SIZE);
            int inMarked = findGaps(clamped, first + run, length, gaps, run) >>> (Integer.SIZE - length);
            for (int rest = inMarked; rest != 0; rest &= rest - 1) {
                int i = run + Integer.numberOfTrailingZeros(rest);
                gaps[i] = noGap();
                marked[others++] = clamped[first + i];
            }
        }
        return others;
    }

    int noGap() {
        return slots.length;
    }

    /** The highest bits of the result tell which scores are in marked buckets, since a branch would often be mispredicted. */
    private int findGaps(int[] clamped, int first, int count, int[] gaps, int to) {
        long[] table = words;
        int inMarked = 0;
        for (int i = 0, least = low, bits = shift; i < count; i++) {
            int bucket = (clamped[first + i] - least) >>> bits;
            long word = table[bucket >>> 5];
            // The marks up to the bucket's own, which becomes the sign.
            int marks = (int) word << ~bucket;
            gaps[to + i] = (int) (word >>> Integer.SIZE) + Integer.bitCount(marks);
            inMarked = inMarked >>> 1 | (marks & Integer.MIN_VALUE);
        }
        return inMarked;
    }
}
