package trihop.engine.evaluate;

import org.agrona.collections.IntArrayList;
import trihop.engine.internal.kernel.BucketKernels;
import trihop.engine.internal.sweep.Rank;

/**
 * Cuts the scores into a great many buckets and marks the few that hold a positive's score. A <em>stretch</em> is the
 * buckets between two marks. A bitset with running counts finds a score's stretch in one load and a popcount.
 */
final class Buckets {
    private static final int BUCKETS_PER_RANK = 128;
    private static final int MIN_BUCKETS = 1 << 10;

    /** So that the words in frequent use stay in the L2 cache. */
    private static final int MAX_BUCKETS = 1 << 22;

    /** Bucket 0 has all that lies below the second-lowest score, since the lowest is often 0 and far from the rest. */
    final BucketKernels.Scale scale;

    /** The marks of 32 buckets, and above them the number of earlier marks. */
    final long[] words;

    /** For each stretch, the number of ranks below it. */
    final int[] ranksBelow;

    /** @param ranks ascending */
    Buckets(long[] ranks) {
        int second = 0;
        while (second < ranks.length && Rank.score(ranks[second]) == Rank.score(ranks[0])) {
            second++;
        }
        int high = Rank.scoreBits(ranks[ranks.length - 1]) + 1;
        int low = (second < ranks.length ? Rank.scoreBits(ranks[second]) : high) - 1;
        long count = Math.clamp((long) BUCKETS_PER_RANK * ranks.length, MIN_BUCKETS, MAX_BUCKETS);
        scale = new BucketKernels.Scale(low, high, Long.SIZE - Long.numberOfLeadingZeros(((long) high - low) / count));
        words = new long[scale.bucket(high) / Integer.SIZE + 1];
        IntArrayList below = new IntArrayList();
        for (int i = second; i < ranks.length; i++) {
            int bucket = scale.bucket(Rank.scoreBits(ranks[i]));
            if (((int) words[bucket / Integer.SIZE] >>> bucket & 1) == 0) {
                words[bucket / Integer.SIZE] |= 1L << bucket % Integer.SIZE;
                below.addInt(i);
            }
        }
        below.addInt(ranks.length);
        ranksBelow = below.toIntArray();
        for (int word = 0, marks = 0; word < words.length; word++) {
            words[word] |= (long) marks << Integer.SIZE;
            marks += Integer.bitCount((int) words[word]);
        }
    }

    /** The marks of a bucket's word up to its own, which is the sign. */
    static int marksUpTo(long word, int bucket) {
        return (int) word << ~bucket;
    }

    /** For a marked bucket, the stretch above it. */
    static int stretch(long word, int marksUpTo) {
        return (int) (word >>> Integer.SIZE) + Integer.bitCount(marksUpTo);
    }
}
