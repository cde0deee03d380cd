package trihop.engine.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trihop.engine.network.Names;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TileConsumer;

/** A list for each bait. A pair is scored once and offered to both of its ends. */
public final class BestPartners {
    private final Scope scope;
    private final Names names;
    private final Scorer scorer;
    private final List<Shortlist> lists = new ArrayList<>();
    private final int[] listOfBait;

    /** Read without a lock: a floor only rises, so a stale one merely lets a pair through to the list. */
    private final float[] floors;

    private BestPartners(Sweep sweep, Scope scope, int count) {
        this.scope = scope;
        names = sweep.network().names();
        scorer = sweep.ranker();
        listOfBait = new int[names.count()];
        floors = new float[names.count()];
        Arrays.fill(floors, Float.POSITIVE_INFINITY);
        for (int bait : scope.baitNumbers()) {
            listOfBait[bait] = lists.size();
            lists.add(new Shortlist(count));
            floors[bait] = scorer.leastEvidence();
        }
    }

    public static Ranking select(Sweep sweep, Scope scope, int count, int scoreColumns) {
        BestPartners best = new BestPartners(sweep, scope, count);
        for (Region region : scope.regions()) {
            sweep.run(region, () -> best.new Collector());
        }
        return Shortlist.merge(best.lists, best.names, scoreColumns);
    }

    private void offer(int bait, int prey, float score, int tieBreak) {
        if (score >= floors[bait] && scope.joins(bait, prey)) {
            Shortlist list = lists.get(listOfBait[bait]);
            synchronized (list) {
                list.offer(score, tieBreak, names.code(bait), names.code(prey));
                floors[bait] = Math.max(floors[bait], list.floor());
            }
        }
    }

    private final class Collector implements TileConsumer, Sieve.Hit {
        private final Sieve sieve = new Sieve();

        @Override
        public float floor() {
            return scorer.leastEvidence();
        }

        @Override
        public void accept(Tile tile) {
            for (int lane = 0; lane < tile.sources().count(); lane++) {
                sieve.laneFloors[lane] = floors[tile.sources().protein(lane)];
            }
            for (int row = 0; row < tile.rowCount(); row++) {
                sieve.rowFloors[row] = floors[tile.target(row)];
            }
            if (sieve.sift(tile)) {
                sieve.forEachHit(tile, this);
            }
        }

        @Override
        public void accept(int x, int y, float score) {
            int tieBreak = scorer.tieBreak(x, y);
            offer(x, y, score, tieBreak);
            offer(y, x, score, tieBreak);
        }
    }
}
