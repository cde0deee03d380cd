package trihop.engine.internal.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Region;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileConsumer;
import trihop.engine.network.Names;
import trihop.engine.select.Ranking;

/** A list for each bait. A pair is scored once and offered to both of its ends. */
public final class BestPartners {

    private final PairScope scope;
    private final Names names;
    private final RankingRule rule;
    private final List<Shortlist> lists = new ArrayList<>();
    private final int[] listOfBait;

    /** Read without a lock: a floor only rises, so a stale one merely lets a pair through to the list. */
    private final float[] floors;

    private BestPartners(Sweep sweep, PairScope scope, int count) {

        this.scope = scope;
        names = sweep.network().names();
        rule = sweep.rule();
        listOfBait = new int[names.count()];
        floors = new float[names.count()];
        Arrays.fill(floors, Float.POSITIVE_INFINITY);
        for (int bait : scope.baitNumbers()) {
            listOfBait[bait] = lists.size();
            lists.add(new Shortlist(count, sweep.workers().memory()));
            floors[bait] = rule.leastEvidence();
        }
    }

    public static Ranking select(Sweep sweep, PairScope scope, int count, int scoreColumns) {
        BestPartners best = new BestPartners(sweep, scope, count);
        for (Region region : scope.regions()) {
            sweep.run(region, () -> best.new Collector());
        }
        return Shortlist.merge(best.lists, sweep, scoreColumns);
    }

    private final class Collector implements TileConsumer {
        private static final int WORDS = Tile.ROWS / Long.SIZE;

        private final FloorFilter filter = new FloorFilter();
        private final long[] rowsOfLane = new long[Panel.LANES * WORDS];

        // What one tile offers to one bait, which is locked once for them all: ties can make nearly every pair a hit.
        private final int[] preys = new int[Tile.ROWS];
        private final float[] scores = new float[Tile.ROWS];
        private int count;

        @Override
        public float floor() {
            return rule.leastEvidence();
        }

        @Override
        public float floorOf(int protein) {
            return floors[protein];
        }

        @Override
        public void accept(Tile tile) {
            for (int lane = 0; lane < tile.sources().count(); lane++) {
                filter.laneFloors[lane] = floors[tile.sources().protein(lane)];
            }
            for (int row = 0; row < tile.rowCount(); row++) {
                filter.rowFloors[row] = floors[tile.target(row)];
            }
            if (filter.findHits(tile)) {
                offerToTargets(tile);
                offerToSources(tile);
            }
        }

        private void offerToTargets(Tile tile) {
            for (int row = 0; row < tile.rowCount(); row++) {
                for (int rest = filter.hits[row]; rest != 0; rest &= rest - 1) {
                    int lane = Integer.numberOfTrailingZeros(rest);
                    hold(
                            filter.rowFloors[row],
                            tile.sources().protein(lane),
                            tile.scores(0).get(row, lane));
                }
                offer(tile.target(row));
            }
        }

        private void offerToSources(Tile tile) {
            Arrays.fill(rowsOfLane, 0);
            for (int row = 0; row < tile.rowCount(); row++) {
                for (int rest = filter.hits[row]; rest != 0; rest &= rest - 1) {
                    rowsOfLane[Integer.numberOfTrailingZeros(rest) * WORDS + row / Long.SIZE] |= 1L << row;
                }
            }
            for (int lane = 0; lane < tile.sources().count(); lane++) {
                for (int word = 0; word < WORDS; word++) {
                    for (long rest = rowsOfLane[lane * WORDS + word]; rest != 0; rest &= rest - 1) {
                        int row = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                        hold(
                                filter.laneFloors[lane],
                                tile.target(row),
                                tile.scores(0).get(row, lane));
                    }
                }
                offer(tile.sources().protein(lane));
            }
        }

        private void hold(float floor, int prey, float score) {
            preys[count] = prey;
            scores[count] = score;
            count += score >= floor ? 1 : 0;
        }

        private void offer(int bait) {
            if (count == 0) {
                return;
            }
            Shortlist list = lists.get(listOfBait[bait]);
            int baitCode = names.code(bait);
            boolean breaksTies = rule.breaksTies();
            synchronized (list) {
                for (int i = 0; i < count; i++) {
                    int prey = preys[i];
                    int source = Math.min(bait, prey);
                    int target = Math.max(bait, prey);
                    if (scope.isPrey(prey) && rule.hasEvidence(source, target)) {
                        int key = breaksTies ? rule.tieBreak(source, target) : 0;
                        list.offer(scores[i], key, baitCode, names.code(prey));
                    }
                }
                floors[bait] = Math.max(floors[bait], list.floor());
            }
            count = 0;
        }
    }
}
