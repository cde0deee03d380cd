package trihop.engine.select;

import java.util.Arrays;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TileConsumer;

/** Passes the pairs that reach one shared floor to a collection, which may raise the floor as it fills. */
abstract class Harvest implements Sieve.Hit {
    private volatile float floor;

    Harvest(float floor) {
        this.floor = floor;
    }

    /** Asked after each tile that had a hit. Like {@link #accept}, on one thread at a time. */
    abstract float nextFloor();

    final void from(Sweep sweep, Region region) {
        sweep.run(region, Collector::new);
    }

    private final class Collector implements TileConsumer {
        private final Sieve sieve = new Sieve();

        @Override
        public float floor() {
            return floor;
        }

        @Override
        public void accept(Tile tile) {
            Arrays.fill(sieve.laneFloors, floor);
            if (sieve.sift(tile)) {
                synchronized (Harvest.this) {
                    sieve.forEachHit(tile, Harvest.this);
                    floor = Math.max(floor, nextFloor());
                }
            }
        }
    }
}
