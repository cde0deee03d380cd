package trihop.engine.select;

import java.util.Arrays;
import java.util.List;
import trihop.engine.network.Names;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TileConsumer;

/** One list for the whole scope: the best few pairs, or all that reach a threshold. */
public final class BestPairs {
    private final Scope scope;
    private final Names names;
    private final Scorer scorer;
    private final Shortlist list;
    private volatile float floor;

    private BestPairs(Sweep sweep, Scope scope, int limit, float least) {
        this.scope = scope;
        names = sweep.network().names();
        scorer = sweep.ranker();
        list = new Shortlist(limit);
        floor = least;
    }

    public static Ranking top(Sweep sweep, Scope scope, int count, int scoreColumns) {
        return new BestPairs(sweep, scope, count, sweep.ranker().leastEvidence()).select(sweep, scoreColumns);
    }

    public static Ranking reaching(Sweep sweep, Scope scope, float threshold, int scoreColumns) {
        return new BestPairs(sweep, scope, Shortlist.UNLIMITED, threshold).select(sweep, scoreColumns);
    }

    private Ranking select(Sweep sweep, int scoreColumns) {
        for (Region region : scope.regions()) {
            sweep.run(region, Collector::new);
        }
        return Shortlist.merge(List.of(list), names, scoreColumns);
    }

    private final class Collector implements TileConsumer, Sieve.Hit {
        private final Sieve sieve = new Sieve();

        @Override
        public float floor() {
            return floor;
        }

        @Override
        public void accept(Tile tile) {
            Arrays.fill(sieve.laneFloors, floor);
            if (sieve.sift(tile)) {
                synchronized (list) {
                    sieve.forEachHit(tile, this);
                    floor = Math.max(floor, list.floor());
                }
            }
        }

        @Override
        public void accept(int x, int y, float score) {
            boolean forward = scope.isSource(x, y);
            list.offer(score, scorer.tieBreak(x, y), names.code(forward ? x : y), names.code(forward ? y : x));
        }
    }
}
