package trihop.engine.evaluate;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import trihop.engine.internal.kernel.BucketKernels;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Region;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileConsumer;

/** One thread's count of a sweep's scores against the positives' {@link RankCounts}. It keeps none of the scores. */
final class RankCounter implements TileConsumer {
    private final RankingRule rule;
    private final RankCounts rankCounts;
    private final Buckets buckets;

    /** The lowest positive's score. It is often 0, which most pairs share, so that tie is counted by whole rows. */
    private final float lowest;

    private final long[] inStretch;
    private final long[] inSlot;
    private final int[] level = new int[Tile.ROWS];
    private final int[] above = new int[Tile.ROWS];
    private final int[] stretches = new int[Tile.ROWS * LANES];
    private final int[] bucketOfCell = new int[Panel.offset(Tile.ROWS)];

    private RankCounter(RankingRule rule, RankCounts rankCounts, Buckets buckets) {
        this.rule = rule;
        this.rankCounts = rankCounts;
        this.buckets = buckets;
        lowest = Rank.score(rankCounts.ranks[0]);
        inStretch = new long[buckets.ranksBelow.length];
        inSlot = new long[rankCounts.slotCount()];
    }

    /** How the pairs of the regions stand against positives of these {@link Rank}s. */
    static RankCounts count(Sweep sweep, List<Region> regions, long[] ranksOfPositives) {
        RankCounts rankCounts = new RankCounts(ranksOfPositives);
        Buckets buckets = new Buckets(rankCounts.ranks);
        Queue<RankCounter> counters = new ConcurrentLinkedQueue<>();
        for (Region region : regions) {
            sweep.run(region, () -> {
                RankCounter counter = new RankCounter(sweep.rule(), rankCounts, buckets);
                counters.add(counter);
                return counter;
            });
        }
        counters.forEach(RankCounter::report);
        return rankCounts;
    }

    @Override
    public float floor() {
        return lowest;
    }

    @Override
    public void accept(Tile tile) {
        BucketKernels.current()
                .locate(tile.scores(0), tile.rowCount(), lowest, buckets.scale, level, above, bucketOfCell);
        int count = 0;
        for (int row = 0; row < tile.rowCount(); row++) {
            countLowest(tile, row, level[row] & tile.wanted(row));
            int lanes = above[row] & tile.wanted(row);
            int marked = lanes == -1
                    ? findStretches(bucketOfCell, Panel.offset(row), buckets.words, stretches, count)
                    : findStretches(bucketOfCell, Panel.offset(row), lanes, buckets.words, stretches, count);
            count += Integer.bitCount(lanes);
            for (int rest = marked; rest != 0; rest &= rest - 1) {
                recount(tile, row, Integer.numberOfTrailingZeros(rest));
            }
        }
        // Apart from the search, whose loads would otherwise wait for these stores.
        tally(stretches, count, inStretch);
    }

    private static void tally(int[] stretches, int count, long[] counts) {
        for (int i = 0; i < count; i++) {
            counts[stretches[i]]++;
        }
    }

    private void countLowest(Tile tile, int row, int lanes) {
        if (!rule.breaksTies()) {
            inSlot[1] += Integer.bitCount(lanes);
            return;
        }
        // Neighbouring lanes mostly have the same key.
        for (int rest = lanes, slot = -1, latest = 0; rest != 0; rest &= rest - 1) {
            int key = tieBreak(tile, row, Integer.numberOfTrailingZeros(rest));
            slot = slot >= 0 && key == latest ? slot : rankCounts.slot(Rank.of(lowest, key), 0, buckets.ranksBelow[0]);
            latest = key;
            inSlot[slot]++;
        }
    }

    /** Returns the lanes in a marked bucket. It lists them too, since a branch on that would often be mispredicted. */
    private static int findStretches(int[] buckets, int first, int lanes, long[] words, int[] found, int next) {
        int marked = 0;
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            int bucket = buckets[first + lane];
            long word = words[bucket >>> 5];
            int marks = Buckets.marksUpTo(word, bucket);
            found[next++] = Buckets.stretch(word, marks);
            marked |= rest & -rest & marks >> 31;
        }
        return marked;
    }

    /** The same for every lane, as in a dense network: a counted loop takes half the instructions. */
    private static int findStretches(int[] buckets, int first, long[] words, int[] found, int next) {
        int marked = 0;
        for (int lane = 0; lane < LANES; lane++) {
            int bucket = buckets[first + lane];
            long word = words[bucket >>> 5];
            int marks = Buckets.marksUpTo(word, bucket);
            found[next + lane] = Buckets.stretch(word, marks);
            marked = marked >>> 1 | (marks & Integer.MIN_VALUE);
        }
        return marked;
    }

    private void recount(Tile tile, int row, int lane) {
        int bucket = bucketOfCell[Panel.offset(row) + lane];
        long word = buckets.words[bucket >>> 5];
        int stretch = Buckets.stretch(word, Buckets.marksUpTo(word, bucket));
        long rank = Rank.of(tile.scores(0).get(row, lane), tieBreak(tile, row, lane));
        inStretch[stretch]--;
        inSlot[rankCounts.slot(rank, buckets.ranksBelow[stretch - 1], buckets.ranksBelow[stretch])]++;
    }

    private int tieBreak(Tile tile, int row, int lane) {
        return rule.tieBreak(tile.sources().protein(lane), tile.target(row));
    }

    private void report() {
        for (int stretch = 0; stretch < inStretch.length; stretch++) {
            rankCounts.add(2 * buckets.ranksBelow[stretch], inStretch[stretch]);
        }
        for (int slot = 0; slot < inSlot.length; slot++) {
            rankCounts.add(slot, inSlot[slot]);
        }
    }
}
