package trihop.engine.evaluate;

import static trihop.engine.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.sweep.Rank;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TileConsumer;

/**
 * Counts a sweep's scores into {@link Standings}, keeping none of them. Scores go into fine buckets; only those in a
 * bucket that holds a positive's score are looked up one by one.
 */
final class RankCounter {
    private static final int BUCKETS_PER_RANK = 16;

    /** So that the buckets in frequent use stay in the L2 cache. */
    private static final int MAX_BUCKETS = 1 << 17;

    /** The sign of a bucket's count says that it holds a positive. */
    private static final int HOLDS_POSITIVE = Integer.MIN_VALUE;

    private static final int CELLS_BETWEEN_FLUSHES = 1 << 30;

    private final Scorer scorer;
    private final Standings standings;

    /** The lowest positive's score. It is often 0, which most pairs share, so that tie is counted by whole rows. */
    private final float lowest;

    /** Bucket 0 ends here, at the next score of a positive. */
    private final long start;

    private final int shift;
    private final int lastBucket;

    /** For each bucket, the first of the standings' ranks that is in it or above. */
    private final int[] firstRanks;

    private RankCounter(Scorer scorer, Standings standings) {
        this.scorer = scorer;
        this.standings = standings;
        long[] ranks = standings.ranks;
        lowest = Rank.score(ranks[0]);
        int second = 0;
        while (second < ranks.length - 1 && Rank.score(ranks[second]) == lowest) {
            second++;
        }
        start = ranks[second] >> Integer.SIZE;
        long span = (ranks[ranks.length - 1] >> Integer.SIZE) - start;
        shift = Long.SIZE
                - Long.numberOfLeadingZeros(span / Math.min(MAX_BUCKETS, (long) BUCKETS_PER_RANK * ranks.length));
        lastBucket = (int) (span >> shift) + 2;
        firstRanks = new int[lastBucket + 2];
        for (long rank : ranks) {
            firstRanks[bucket(Rank.score(rank)) + 1]++;
        }
        for (int bucket = 0; bucket <= lastBucket; bucket++) {
            firstRanks[bucket + 1] += firstRanks[bucket];
        }
    }

    /** How the pairs of the regions stand against positives of these {@link Rank}s. */
    static Standings count(Sweep sweep, List<Region> regions, long[] ranksOfPositives) {
        RankCounter counter = new RankCounter(sweep.ranker(), new Standings(ranksOfPositives));
        Queue<Tally> tallies = new ConcurrentLinkedQueue<>();
        for (Region region : regions) {
            sweep.run(region, () -> {
                Tally tally = counter.new Tally();
                tallies.add(tally);
                return tally;
            });
        }
        tallies.forEach(Tally::flush);
        return counter.standings;
    }

    private int bucket(float score) {
        return (int) Math.max(0, Math.min(lastBucket, ((Rank.sortable(score) - start) >> shift) + 1));
    }

    /** One thread's counts. */
    private final class Tally implements TileConsumer {
        private final int[] buckets = new int[lastBucket + 1];
        private final long[] slots = new long[standings.slotCount()];
        private final float[] laneFloors = new float[LANES];
        private final float[] noRowFloors = new float[Tile.ROWS];
        private final int[] reaching = new int[Tile.ROWS];
        private final int[] exceeding = new int[Tile.ROWS];
        private final int[] undecided = new int[Tile.ROWS * LANES + 1];
        private int cellsSinceFlush;

        Tally() {
            Arrays.fill(noRowFloors, Float.POSITIVE_INFINITY);
            clearBuckets();
        }

        @Override
        public float floor() {
            return lowest;
        }

        @Override
        public void accept(Tile tile) {
            compare(tile, lowest, reaching);
            compare(tile, Math.nextUp(lowest), exceeding);
            int count = 0;
            for (int row = 0; row < tile.rowCount(); row++) {
                countLowest(tile, row, reaching[row] & ~exceeding[row] & tile.wanted(row));
                count = countInBuckets(tile.scores(0).cells, row, exceeding[row] & tile.wanted(row), count);
            }
            for (int i = 0; i < count; i++) {
                lookUp(tile, undecided[i] / LANES, undecided[i] % LANES);
            }
            cellsSinceFlush += Tile.ROWS * LANES;
            if (cellsSinceFlush >= CELLS_BETWEEN_FLUSHES) {
                flush();
            }
        }

        private void compare(Tile tile, float floor, int[] hits) {
            Arrays.fill(laneFloors, floor);
            SparseKernels.current().reaching(tile.scores(0), tile.rowCount(), laneFloors, noRowFloors, hits);
        }

        private void countLowest(Tile tile, int row, int lanes) {
            if (!scorer.breaksTies()) {
                slots[1] += Integer.bitCount(lanes);
                return;
            }
            // Neighbouring lanes mostly have the same key.
            for (int rest = lanes, slot = -1, latest = 0; rest != 0; rest &= rest - 1) {
                int key =
                        scorer.tieBreak(tile.sources().protein(Integer.numberOfTrailingZeros(rest)), tile.target(row));
                slot = slot >= 0 && key == latest ? slot : standings.slot(Rank.of(lowest, key), 0, firstRanks[2]);
                latest = key;
                slots[slot]++;
            }
        }

        // Without a branch on whether the bucket decides, which would often be mispredicted.
        private int countInBuckets(float[] cells, int row, int lanes, int count) {
            for (int rest = lanes; rest != 0; rest &= rest - 1) {
                int cell = row * LANES + Integer.numberOfTrailingZeros(rest);
                undecided[count] = cell;
                count += ++buckets[bucket(cells[Panel.offset(0) + cell])] >>> 31;
            }
            return count;
        }

        private void lookUp(Tile tile, int row, int lane) {
            float score = tile.scores(0).get(row, lane);
            int bucket = bucket(score);
            int key = scorer.tieBreak(tile.sources().protein(lane), tile.target(row));
            slots[standings.slot(Rank.of(score, key), firstRanks[bucket], firstRanks[bucket + 1])]++;
        }

        void flush() {
            for (int bucket = 0; bucket <= lastBucket; bucket++) {
                slots[2 * firstRanks[bucket + 1]] += Math.max(0, buckets[bucket]);
            }
            synchronized (standings) {
                for (int slot = 0; slot < slots.length; slot++) {
                    standings.add(slot, slots[slot]);
                }
            }
            Arrays.fill(slots, 0);
            clearBuckets();
        }

        // What exceeds the lowest score in bucket 0 lies above all of that bucket's positives.
        private void clearBuckets() {
            for (int bucket = 0; bucket <= lastBucket; bucket++) {
                buckets[bucket] = bucket > 0 && firstRanks[bucket] < firstRanks[bucket + 1] ? HOLDS_POSITIVE : 0;
            }
            cellsSinceFlush = 0;
        }
    }
}
