package trihop.engine.internal.select;

import java.util.Arrays;
import trihop.engine.internal.sweep.Region;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileConsumer;

/** Passes the pairs that reach one shared floor to a collection, which may raise the floor as it fills. */
abstract class ThresholdCollector implements FloorFilter.Hit {
    private volatile float floor;

    ThresholdCollector(float floor) {
        this.floor = floor;
    }

    /** Asked after each tile that had a hit. Like {@link #accept}, on one thread at a time. */
    abstract float nextFloor();

    final void from(Sweep sweep, Region region) {
        sweep.run(region, Collector::new);
    }

    private final class Collector implements TileConsumer {
        private final FloorFilter filter = new FloorFilter();

        @Override
        public float floor() {
            return floor;
        }

        @Override
        public void accept(Tile tile) {
            Arrays.fill(filter.laneFloors, floor);
            if (filter.findHits(tile)) {
                synchronized (ThresholdCollector.this) {
                    filter.forEachHit(tile, ThresholdCollector.this);
                    floor = Math.max(floor, nextFloor());
                }
            }
        }
    }
}
