package trihop.engine.internal.select;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntArrayList;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.KeyRuns;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * The rank of every candidate by one scorer: 1 for the worst, and the mean within a tie. One sweep puts the pairs into
 * {@link ScoreBuckets}, which mostly fit the cache, and those are then sorted side by side.
 */
public final class CandidateRanks {
    /** A protein's number takes 16 bits. */
    public static final int MAX_PROTEINS = 1 << 16;

    /** For a pair's place in a bucket, and for some of those buckets being sorted. */
    private static final int SCRATCH_BYTES_PER_PAIR = 12;

    private final int proteins;
    /**
     * For each panel of sources, a row for every protein from its first on, in the order of a sweep. A cell holds twice the rank,
     * unsigned.
     */
    private final MemorySegment[] panels;

    private long withoutEvidence;

    /** @param arena has room for {@link #bytes} */
    public CandidateRanks(Sweep sweep, Arena arena) {
        proteins = sweep.network().proteinCount();
        panels = new MemorySegment[Math.ceilDiv(proteins, LANES)];
        Workers workers = sweep.workers();
        // On every thread, since touching fresh pages is slow.
        workers.run(
                "Ranking",
                panels.length,
                false,
                () -> panel -> panels[panel] = arena.allocate(JAVA_INT, (long) (proteins - panel * LANES) * LANES));
        try (Arena scratch = reserve(Long.BYTES * sweep.network().unmappedPairCount(), workers)) {
            Queue<ScoreBuckets> ofThreads = new ConcurrentLinkedQueue<>();
            sweep.run(CandidatePairs.all(proteins, false), () -> {
                ScoreBuckets buckets = new ScoreBuckets(scratch, sweep.rule());
                ofThreads.add(buckets);
                return buckets;
            });
            rank(List.copyOf(ofThreads), sweep.rule(), workers);
        }
    }

    /** What the ranks take. */
    public static long bytes(int proteins) {
        return (long) Integer.BYTES * proteins * (proteins + 2 * LANES) / 2;
    }

    /** What finding them takes besides, unless a few scores are shared by most pairs. */
    public static long scratchBytes(Network network) {
        return SCRATCH_BYTES_PER_PAIR * network.unmappedPairCount();
    }

    /** Of a candidate, the lower number first. */
    public double of(int x, int y) {
        return Integer.toUnsignedLong(panels[x / LANES].getAtIndex(JAVA_INT, place(x, y))) * 0.5;
    }

    public boolean hasEvidence(int x, int y) {
        return of(x, y) > (double) withoutEvidence;
    }

    private static int place(int x, int y) {
        return (y - (x & -LANES)) * LANES + (x & (LANES - 1));
    }

    private void rank(List<ScoreBuckets> ofThreads, RankingRule rule, Workers workers) {
        SortedMap<Integer, Long> zeros = new TreeMap<>(Integer::compareUnsigned);
        for (ScoreBuckets buckets : ofThreads) {
            withoutEvidence += buckets.withoutEvidence();
            buckets.zerosByKey().forEach((key, count) -> zeros.merge(key, (long) count, Long::sum));
        }
        Int2IntHashMap ranksOfZeros = new Int2IntHashMap(0);
        long[] below = new long[ScoreBuckets.COUNT];
        IntArrayList used = new IntArrayList();
        long passed = 0;
        for (int bucket = 0; bucket < below.length; bucket++) {
            if (bucket == ScoreBuckets.FIRST_POSITIVE) {
                for (Map.Entry<Integer, Long> tie : zeros.entrySet()) {
                    ranksOfZeros.put(tie.getKey().intValue(), (int) (2 * passed + tie.getValue() + 1));
                    passed += tie.getValue();
                }
            }
            below[bucket] = passed;
            passed += ScoreBuckets.size(ofThreads, bucket);
            if (passed > below[bucket]) {
                used.addInt(bucket);
            }
        }
        if (!zeros.isEmpty()) {
            workers.run("Ranking", panels.length, false, () -> panel -> fill(panel, rule, ranksOfZeros));
        }
        long inLargestBuckets = IntStream.of(used.toIntArray())
                .map(bucket -> -ScoreBuckets.size(ofThreads, bucket))
                .sorted()
                .limit(workers.threads())
                .mapToLong(size -> -size)
                .sum();
        try (Arena _ = reserve(BucketRanker.BYTES_PER_PAIR * inLargestBuckets, workers)) {
            rankBuckets(ofThreads, used, below, rule, workers);
        }
    }

    private static Arena reserve(long bytes, Workers workers) {
        return workers.memory().reserve(bytes, "ranking every pair", "use one method alone");
    }

    private void rankBuckets(
            List<ScoreBuckets> ofThreads, IntArrayList used, long[] below, RankingRule rule, Workers workers) {
        workers.run("Ranking", used.size(), false, () -> {
            BucketRanker ranker = new BucketRanker(rule);
            return task -> {
                int bucket = used.getInt(task);
                int size = ranker.rank(ofThreads, bucket);
                store(ranker.pairs, size, 2 * below[bucket]);
            };
        });
    }

    /** Gives every cell the rank that it has if it scores 0. */
    private void fill(int panel, RankingRule rule, Int2IntHashMap ranksOfZeros) {
        int[] row = new int[LANES];
        int first = panel * LANES;
        KeyRuns runs = new KeyRuns(rule);
        runs.load(Math.min(LANES, proteins - first), lane -> first + lane);
        Arrays.fill(row, ranksOfZeros.get(0));
        for (int y = first + 1; y < proteins; y++) {
            if (rule.breaksTies()) {
                findRanks(runs, -1 >>> Math.max(0, LANES - (y - first)), y, ranksOfZeros, row);
            }
            MemorySegment.copy(row, 0, panels[panel], JAVA_INT, (long) Integer.BYTES * place(first, y), LANES);
        }
    }

    private static void findRanks(KeyRuns runs, int lanes, int y, Int2IntHashMap ranksOfZeros, int[] row) {
        for (int rest = lanes, run; rest != 0; rest ^= run) {
            run = runs.firstRun(rest);
            Arrays.fill(
                    row,
                    Integer.numberOfTrailingZeros(run),
                    LANES - Integer.numberOfLeadingZeros(run),
                    ranksOfZeros.get(runs.key(run, y)));
        }
    }

    /** In a loop with no branch to mispredict, so that the cache misses overlap. */
    private void store(long[] pairs, int size, long twiceBelow) {
        for (int i = 0; i < size; i++) {
            int x = ScoreBuckets.source(pairs[i]);
            panels[x / LANES].setAtIndex(JAVA_INT, place(x, ScoreBuckets.target(pairs[i])), (int)
                    (twiceBelow + (pairs[i] >>> Integer.SIZE)));
        }
    }
}
