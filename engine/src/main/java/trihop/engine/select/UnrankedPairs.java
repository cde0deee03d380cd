package trihop.engine.select;

import java.util.Arrays;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Candidates;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TileConsumer;

/** The pairs that reach a floor, in no fixed order. */
public final class UnrankedPairs {
    private final PairList found = new PairList();
    private final int limit;
    private volatile float floor;

    private UnrankedPairs(float floor, int limit) {
        this.floor = floor;
        this.limit = limit;
    }

    /** Among all pairs, edges too. Stops soon after it has more than {@code limit}. */
    public static PairList reaching(Sweep sweep, float floor, int limit) {
        UnrankedPairs pairs = new UnrankedPairs(floor, limit);
        sweep.run(Candidates.all(sweep.network().proteinCount(), true), () -> pairs.new Collector());
        return pairs.found;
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
                synchronized (found) {
                    sieve.forEachHit(tile, this);
                    floor = found.size() > limit ? Float.POSITIVE_INFINITY : floor;
                }
            }
        }

        @Override
        public void accept(int x, int y, float score) {
            found.add(x, y);
        }
    }
}
