package trihop.engine.evaluate;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.BucketKernels;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.KeyRuns;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Region;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileConsumer;

/** One thread's count of a sweep's scores against the positives' {@link RankCounts}. It keeps none of the scores. */
final class RankCounter implements TileConsumer {
    private static final int LOWEST_SLOT = 1;
    private static final int TILE_CELLS = Tile.ROWS * LANES;
    private static final int MAX_WAITING = 1 << 17;
    private static final int CELLS_PER_CALL = 256;
    /** With fewer distinct scores, so many candidates tie with a positive that the gaps save nothing. */
    private static final int MANY_SCORES = 1 << 12;

    private final @Nullable KeyRuns keyRuns;
    private final RankCounts rankCounts;
    private final ScoreSlots scoreSlots;
    private final @Nullable ScoreGaps gaps;
    /** The lowest positive's score. It is often 0, which most pairs share, so that tie is counted by whole rows. */
    private final float lowest;

    private final long[] inSlot;
    private final long[] inGap;
    private final int[] marked = new int[CELLS_PER_CALL];
    private final int[] level = new int[Tile.ROWS];
    private final int[] above = new int[Tile.ROWS];
    /**
     * The scores above the lowest. Those of many tiles wait here if the tables are large, because computing a tile pushes the
     * tables out of the cache.
     */
    private final int[] listed;

    private final int[] slots = new int[TILE_CELLS];
    private int waiting;

    private RankCounter(RankingRule rule, RankCounts rankCounts, ScoreSlots scoreSlots, @Nullable ScoreGaps gaps) {
        keyRuns = rule.breaksTies() ? new KeyRuns(rule) : null;
        this.gaps = gaps;
        inGap = new long[gaps == null ? 0 : gaps.noGap() + 1];
        this.rankCounts = rankCounts;
        this.scoreSlots = scoreSlots;
        lowest = Rank.score(rankCounts.ranks[0]);
        inSlot = new long[rankCounts.slotCount()];
        listed = new int[TILE_CELLS + Math.min(MAX_WAITING, rankCounts.slotCount())];
    }

    /** How the pairs of the regions stand against positives of these {@link Rank}s. */
    static RankCounts count(Sweep sweep, List<Region> regions, long[] ranksOfPositives) {
        RankCounts rankCounts = new RankCounts(ranksOfPositives);
        ScoreSlots scoreSlots = new ScoreSlots(rankCounts.ranks);
        ScoreGaps gaps =
                sweep.rule().breaksTies() || scoreSlots.count() < MANY_SCORES ? null : new ScoreGaps(scoreSlots);
        Queue<RankCounter> counters = new ConcurrentLinkedQueue<>();
        for (Region region : regions) {
            sweep.run(region, () -> {
                RankCounter counter = new RankCounter(sweep.rule(), rankCounts, scoreSlots, gaps);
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
        int rows = tile.rowCount();
        if (keyRuns == null && hasOneScore(tile)) {
            countOneScore(tile);
            return;
        }
        tile.copyWanted(above);
        waiting = BucketKernels.current()
                .listAbove(
                        tile.scores(0), rows, lowest, scoreSlots.low, scoreSlots.high, level, above, listed, waiting);
        if (keyRuns != null) {
            countByKeys(tile, keyRuns);
            return;
        }
        inSlot[LOWEST_SLOT] += cellCount(level, rows);
        if (waiting > listed.length - TILE_CELLS) {
            countWaiting();
        }
    }

    /** Proteins of one degree are neighbours, so a score that follows from the degrees fills whole tiles. */
    private static boolean hasOneScore(Tile tile) {
        float[] cells = tile.scores(0).cells;
        int end = Panel.offset(tile.rowCount());
        return Arrays.equals(cells, Panel.offset(0), end - 1, cells, Panel.offset(0) + 1, end);
    }

    private void countOneScore(Tile tile) {
        tile.copyWanted(level);
        inSlot[rankCounts.slot(Rank.of(tile.scores(0).get(0, 0), 0))] += cellCount(level, tile.rowCount());
    }

    private static int cellCount(int[] lanes, int rows) {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            count += Integer.bitCount(lanes[row]);
        }
        return count;
    }

    private void countWaiting() {
        for (int first = 0; first < waiting; first += CELLS_PER_CALL) {
            int count = Math.min(CELLS_PER_CALL, waiting - first);
            if (gaps == null) {
                countInSlots(listed, first, count);
            } else {
                int others = gaps.separate(listed, first, count, slots, marked);
                tally(slots, count, inGap);
                countInSlots(marked, 0, others);
            }
        }
        waiting = 0;
    }

    private void countInSlots(int[] scores, int first, int count) {
        scoreSlots.find(scores, first, count, slots);
        tally(slots, count, inSlot);
    }

    private void report() {
        countWaiting();
        for (int slot = 0; slot < inSlot.length; slot++) {
            rankCounts.add(slot, inSlot[slot]);
        }
        for (int gap = 0; gaps != null && gap < gaps.noGap(); gap++) {
            rankCounts.add(gaps.slots[gap], inGap[gap]);
        }
    }

    private static void tally(int[] slots, int count, long[] counts) {
        for (int i = 0; i < count; i++) {
            counts[slots[i]]++;
        }
    }

    /** With a secondary key, one score may stand for several ranks. */
    private void countByKeys(Tile tile, KeyRuns runs) {
        scoreSlots.find(listed, 0, waiting, slots);
        waiting = 0;
        runs.load(tile.sources().count(), tile.sources()::protein);
        countLowest(tile, runs);
        for (int row = 0, next = 0; row < tile.rowCount(); row++) {
            next = countAbove(runs, tile.target(row), above[row], next);
        }
    }

    /** The key seldom changes from one run or row to the next, so the latest slot is kept. */
    private void countLowest(Tile tile, KeyRuns runs) {
        int latest = 0;
        int slot = slotOfKey(0, latest);
        for (int row = 0; row < tile.rowCount(); row++) {
            for (int rest = level[row], run; rest != 0; rest ^= run) {
                run = runs.firstRun(rest);
                int key = runs.key(run, tile.target(row));
                if (key != latest) {
                    latest = key;
                    slot = slotOfKey(0, key);
                }
                inSlot[slot] += Integer.bitCount(run);
            }
        }
    }

    private int countAbove(KeyRuns runs, int target, int lanes, int first) {
        int next = first;
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int slot = slots[next++];
            inSlot[
                    slot % 2 == 0
                            ? 2 * scoreSlots.firstRanks[slot >> 1]
                            : slotOfKey(slot >> 1, runs.key(rest, target))]++;
        }
        return next;
    }

    private int slotOfKey(int score, int key) {
        return rankCounts.slotOfKey(key, scoreSlots.firstRanks[score], scoreSlots.firstRanks[score + 1]);
    }
}
