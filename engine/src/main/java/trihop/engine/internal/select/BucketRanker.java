package trihop.engine.internal.select;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import trihop.engine.internal.sweep.RankingRule;

/** Ranks the pairs within one of the {@link ScoreBuckets} at a time, on one thread. */
final class BucketRanker {
    /** Of the largest bucket that it has ranked. */
    static final int BYTES_PER_PAIR = 2 * Long.BYTES;

    /** Below this many pairs, comparing is quicker than counting. */
    private static final int FEW = 64;

    private static final int DIGITS = 1 << Byte.SIZE;

    /** The latest bucket's pairs, each with twice its rank there in its upper half. */
    long[] pairs = {};

    private final RankingRule rule;
    private final int[] next = new int[DIGITS + 1];
    private long[] spare = {};

    BucketRanker(RankingRule rule) {
        this.rule = rule;
    }

    /** Returns the number of {@link #pairs}. */
    int rank(List<ScoreBuckets> ofThreads, int bucket) {
        pairs = LongArrays.ensureCapacity(pairs, ScoreBuckets.size(ofThreads, bucket), 0);
        int size = 0;
        for (ScoreBuckets buckets : ofThreads) {
            size = buckets.copy(bucket, pairs, size);
        }
        rank(0, size, rule.breaksTies());
        return size;
    }

    /** Orders a run of pairs by their upper halves, then perhaps by the secondary key, and puts twice their ranks in those halves. */
    private void rank(int from, int to, boolean breaksTies) {
        sort(from, to);
        for (int first = from; first < to; ) {
            first = rankTie(first, to, breaksTies);
        }
    }

    /** Returns the tie's end. */
    private int rankTie(int first, int to, boolean breaksTies) {
        int end = first + 1;
        while (end < to && (pairs[end] ^ pairs[first]) >>> Integer.SIZE == 0) {
            end++;
        }
        if (breaksTies && end - first > 1) {
            for (int i = first; i < end; i++) {
                int key = rule.tieBreak(ScoreBuckets.source(pairs[i]), ScoreBuckets.target(pairs[i]));
                pairs[i] = ScoreBuckets.withKey(pairs[i], key + Integer.MIN_VALUE);
            }
            rank(first, end, false);
        } else {
            for (int i = first; i < end; i++) {
                pairs[i] = ScoreBuckets.withKey(pairs[i], first + 1 + end);
            }
        }
        return end;
    }

    /** By the upper halves alone: a radix sort that passes over the bytes in which they all agree, as most do. */
    private void sort(int from, int to) {
        if (to - from < FEW) {
            Arrays.sort(pairs, from, to);
            return;
        }
        long differences = 0;
        for (int i = from; i < to; i++) {
            differences |= pairs[i] ^ pairs[from];
        }
        for (int shift = Integer.SIZE; shift < Long.SIZE; shift += Byte.SIZE) {
            if ((differences >>> shift & (DIGITS - 1)) != 0) {
                sortByDigit(from, to - from, shift);
            }
        }
    }

    private void sortByDigit(int from, int count, int shift) {
        spare = LongArrays.ensureCapacity(spare, count, 0);
        System.arraycopy(pairs, from, spare, 0, count);
        Arrays.fill(next, 0);
        next[0] = from;
        for (int i = 0; i < count; i++) {
            next[digit(spare[i], shift) + 1]++;
        }
        for (int digit = 0; digit < DIGITS; digit++) {
            next[digit + 1] += next[digit];
        }
        for (int i = 0; i < count; i++) {
            pairs[next[digit(spare[i], shift)]++] = spare[i];
        }
    }

    /** With the sign turned over, so that negative numbers come first. */
    private static int digit(long pair, int shift) {
        return (int) ((pair ^ Long.MIN_VALUE) >>> shift) & (DIGITS - 1);
    }
}
