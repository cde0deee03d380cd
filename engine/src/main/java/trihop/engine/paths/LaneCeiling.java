package trihop.engine.paths;

import java.util.Arrays;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.sweep.Sources;

/**
 * Bounds all the lanes of a three-hop panel at once, by sending the largest of each row's two hops over the third. That is one
 * float a protein, which stays in a cache that the panel has outgrown. The float operations are a lane's own, on terms no
 * smaller, so rounding cannot break the bound.
 */
final class LaneCeiling {
    private final SparseMatrix first;
    private final Route route;
    private final float[] lane;
    private final float[] largest;

    LaneCeiling(SparseMatrix first, Route route) {
        this.first = first;
        this.route = route;
        lane = new float[route.thirds.length];
        largest = new float[route.thirds.length];
    }

    void begin(Sources sources) {
        Arrays.fill(largest, 0);
        for (int i = 0; i < sources.count(); i++) {
            int x = sources.protein(i);
            for (int entry = first.offsets[x]; entry < first.offsets[x + 1]; entry++) {
                route.second.addRow(first.columns[entry], first.values[entry], lane);
            }
            drainLane();
        }
    }

    /** No source scores above this with the target. */
    float of(int target) {
        return route.last.rowTimes(target, largest);
    }

    private void drainLane() {
        for (int v = 0; v < lane.length; v++) {
            largest[v] = Math.max(largest[v], lane[v]);
            lane[v] = 0;
        }
    }
}
