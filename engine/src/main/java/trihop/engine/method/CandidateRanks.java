package trihop.engine.method;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import trihop.engine.kernel.BucketKernels;
import trihop.engine.sweep.Candidates;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TileConsumer;

/**
 * The rank of every candidate by one scorer. A pair is packed with its score into a long; one sweep deals those into buckets
 * by the score's leading bits, and the buckets, which mostly fit the cache, are then sorted side by side.
 */
final class CandidateRanks {
    /** A protein's number takes 16 bits. */
    static final int MAX_PROTEINS = 1 << 16;

    private static final int BUCKETS = 1 << 16;

    /** It is called on several threads, once for each pair. */
    interface Visitor {
        /** @param rank from 1 for the worst; the mean within a tie */
        void visit(int source, int target, double rank);
    }

    private final Scorer scorer;
    private final Visitor visitor;

    private CandidateRanks(Scorer scorer, Visitor visitor) {
        this.scorer = scorer;
        this.visitor = visitor;
    }

    static void visit(Sweep sweep, Visitor visitor) {
        Queue<Dealer> dealers = new ConcurrentLinkedQueue<>();
        sweep.run(Candidates.all(sweep.network().proteinCount(), false), () -> {
            Dealer dealer = new Dealer();
            dealers.add(dealer);
            return dealer;
        });
        long[] below = new long[BUCKETS + 1];
        IntArrayList used = new IntArrayList();
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            below[bucket + 1] = below[bucket];
            for (Dealer dealer : dealers) {
                below[bucket + 1] += dealer.sizes[bucket];
            }
            if (below[bucket + 1] > below[bucket]) {
                used.add(bucket);
            }
        }
        CandidateRanks ranks = new CandidateRanks(sweep.ranker(), visitor);
        sweep.workers().run("Ranking", used.size(), false, () -> task -> {
            int bucket = used.getInt(task);
            long[] pairs = new long[Math.toIntExact(below[bucket + 1] - below[bucket])];
            int size = 0;
            for (Dealer dealer : dealers) {
                size += dealer.move(bucket, pairs, size);
            }
            ranks.rank(pairs, 0, size, below[bucket], sweep.ranker().breaksTies());
        });
    }

    /** Ranks a run of pairs by their upper halves, and then, if asked, each tie by the secondary key. */
    private void rank(long[] pairs, int from, int to, long below, boolean breakTies) {
        if (endOfTie(pairs, from, to) < to) {
            Arrays.sort(pairs, from, to);
        }
        for (int first = from, end; first < to; first = end) {
            end = endOfTie(pairs, first, to);
            if (breakTies && end - first > 1) {
                for (int i = first; i < end; i++) {
                    int key = scorer.tieBreak(source(pairs[i]), target(pairs[i]));
                    pairs[i] = pack(key + Integer.MIN_VALUE, source(pairs[i]), target(pairs[i]));
                }
                rank(pairs, first, end, below, false);
            } else {
                for (int i = first; i < end; i++) {
                    visitor.visit(source(pairs[i]), target(pairs[i]), below + (first + 1.0 + end) / 2);
                }
            }
        }
    }

    private static int endOfTie(long[] pairs, int first, int to) {
        int end = first + 1;
        while (end < to && (pairs[end] ^ pairs[first]) >>> Integer.SIZE == 0) {
            end++;
        }
        return end;
    }

    private static long pack(int key, int source, int target) {
        return (long) key << Integer.SIZE | (long) target << Character.SIZE | source;
    }

    private static int source(long pair) {
        return (char) pair;
    }

    private static int target(long pair) {
        return (char) (pair >>> Character.SIZE);
    }

    private static final class Dealer implements TileConsumer {
        private static final long[] EMPTY = {};

        private final long[][] buckets = new long[BUCKETS][];
        private final int[] sizes = new int[BUCKETS];

        Dealer() {
            Arrays.fill(buckets, EMPTY);
        }

        @Override
        public void accept(Tile tile) {
            for (int row = 0; row < tile.rowCount(); row++) {
                for (int rest = tile.wanted(row); rest != 0; rest &= rest - 1) {
                    int lane = Integer.numberOfTrailingZeros(rest);
                    int key = BucketKernels.sortable(tile.scores(0).get(row, lane));
                    int bucket = (key >> Character.SIZE) + BUCKETS / 2;
                    buckets[bucket] = LongArrays.grow(buckets[bucket], sizes[bucket] + 1);
                    buckets[bucket][sizes[bucket]++] = pack(key, tile.sources().protein(lane), tile.target(row));
                }
            }
        }

        int move(int bucket, long[] to, int at) {
            System.arraycopy(buckets[bucket], 0, to, at, sizes[bucket]);
            buckets[bucket] = EMPTY;
            return sizes[bucket];
        }
    }
}
