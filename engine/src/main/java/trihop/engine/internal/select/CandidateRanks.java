package trihop.engine.internal.select;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.BucketKernels;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileConsumer;

/**
 * The rank of every candidate by one scorer. A pair is packed with its score into a long; one sweep puts those into buckets
 * by the score's leading bits, and the buckets, which mostly fit the cache, are then sorted side by side.
 */
public final class CandidateRanks {
    /** A protein's number takes 16 bits. */
    public static final int MAX_PROTEINS = 1 << 16;

    /** For a pair's place in a bucket, and for some of those buckets being sorted. */
    public static final int BYTES_PER_PAIR = 16;

    private static final int BUCKETS = 1 << 16;

    /** It is called on several threads, once for each pair. */
    public interface Visitor {
        /** The rank is 1 for the worst, and the mean within a tie. */
        void visit(int source, int target, double rank, boolean hasEvidence);
    }

    private CandidateRanks() {}

    public static void visit(Sweep sweep, Visitor visitor) {
        try (Arena arena = sweep.workers()
                .memory()
                .reserve(
                        BYTES_PER_PAIR * sweep.network().unmappedPairCount(),
                        "ranking every pair",
                        "use one method alone")) {
            Queue<BucketWriter> writers = new ConcurrentLinkedQueue<>();
            sweep.run(CandidatePairs.all(sweep.network().proteinCount(), false), () -> {
                BucketWriter writer = new BucketWriter(arena, sweep.rule().leastEvidence());
                writers.add(writer);
                return writer;
            });
            long[] below = new long[BUCKETS + 1];
            IntArrayList used = new IntArrayList();
            for (int bucket = 0; bucket < BUCKETS; bucket++) {
                below[bucket + 1] = below[bucket];
                for (BucketWriter writer : writers) {
                    below[bucket + 1] += writer.size(bucket);
                }
                if (below[bucket + 1] > below[bucket]) {
                    used.addInt(bucket);
                }
            }
            long withoutEvidence =
                    writers.stream().mapToLong(writer -> writer.withoutEvidence).sum();
            sweep.workers().run("Ranking", used.size(), false, () -> task -> {
                int bucket = used.getInt(task);
                long[] pairs = new long[Math.toIntExact(below[bucket + 1] - below[bucket])];
                int size = 0;
                for (BucketWriter writer : writers) {
                    size = writer.copy(bucket, pairs, size);
                }
                rank(pairs, 0, size, sweep.rule().breaksTies() ? sweep.rule() : null);
                // In a loop with no branch to mispredict, so that the visitor's cache misses overlap.
                for (long pair : pairs) {
                    double rank = below[bucket] + (pair >>> Integer.SIZE) / 2.0;
                    visitor.visit(source(pair), target(pair), rank, rank > (double) withoutEvidence);
                }
            });
        }
    }

    /** Orders a run of pairs by their upper halves, then by any secondary key, and puts twice their ranks in those halves. */
    private static void rank(long[] pairs, int from, int to, @Nullable RankingRule tieBreaker) {
        if (endOfTie(pairs, from, to) < to) {
            Arrays.sort(pairs, from, to);
        }
        for (int first = from, end; first < to; first = end) {
            end = endOfTie(pairs, first, to);
            if (tieBreaker != null && end - first > 1) {
                for (int i = first; i < end; i++) {
                    pairs[i] = withKey(
                            pairs[i], tieBreaker.tieBreak(source(pairs[i]), target(pairs[i])) + Integer.MIN_VALUE);
                }
                rank(pairs, first, end, null);
            } else {
                for (int i = first; i < end; i++) {
                    pairs[i] = withKey(pairs[i], first + 1 + end);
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

    private static long withKey(long pair, int key) {
        return (long) key << Integer.SIZE | Integer.toUnsignedLong((int) pair);
    }

    private static int source(long pair) {
        return (char) pair;
    }

    private static int target(long pair) {
        return (char) (pair >>> Character.SIZE);
    }

    /** One thread's buckets. Full pages leave the heap, whose collector would copy them again and again. */
    private static final class BucketWriter implements TileConsumer {
        private static final int PAGE = 256;

        private final Arena arena;
        private final long[][] open = new long[BUCKETS][0];
        private final int[] sizes = new int[BUCKETS];
        private final Map<Integer, List<MemorySegment>> pages = new HashMap<>();
        private final int leastEvidence;
        long withoutEvidence;

        BucketWriter(Arena arena, float leastEvidence) {
            this.arena = arena;
            this.leastEvidence = BucketKernels.sortable(leastEvidence);
        }

        @Override
        public void accept(Tile tile) {
            for (int row = 0; row < tile.rowCount(); row++) {
                for (int rest = tile.wanted(row); rest != 0; rest &= rest - 1) {
                    int lane = Integer.numberOfTrailingZeros(rest);
                    int key = BucketKernels.sortable(tile.scores(0).get(row, lane));
                    withoutEvidence += key < leastEvidence ? 1 : 0;
                    int bucket = (key >> Character.SIZE) + BUCKETS / 2;
                    if (sizes[bucket] == open[bucket].length) {
                        startPage(bucket);
                    }
                    open[bucket][sizes[bucket]++] = withKey(
                            (long) tile.target(row) << Character.SIZE
                                    | tile.sources().protein(lane),
                            key);
                }
            }
        }

        long size(int bucket) {
            return (long) PAGE * pages.getOrDefault(bucket, List.of()).size() + sizes[bucket];
        }

        /** Returns the end of the copy. */
        int copy(int bucket, long[] to, int at) {
            for (MemorySegment page : pages.getOrDefault(bucket, List.of())) {
                MemorySegment.copy(page, JAVA_LONG, 0, to, at, PAGE);
                at += PAGE;
            }
            System.arraycopy(open[bucket], 0, to, at, sizes[bucket]);
            return at + sizes[bucket];
        }

        private void startPage(int bucket) {
            if (open[bucket].length == 0) {
                open[bucket] = new long[PAGE];
            } else {
                pages.computeIfAbsent(bucket, first -> new ArrayList<>())
                        .add(arena.allocateFrom(JAVA_LONG, open[bucket]));
                sizes[bucket] = 0;
            }
        }
    }
}
