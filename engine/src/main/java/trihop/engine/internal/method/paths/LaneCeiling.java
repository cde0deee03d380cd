package trihop.engine.internal.method.paths;

import java.util.Arrays;
import trihop.engine.internal.sweep.HopsToTargets;
import trihop.engine.internal.sweep.Sources;

/**
 * Bounds all the lanes of a three-hop panel at once, by sending the largest of each row's two hops over the third. That is one
 * float a protein, which stays in a cache that the panel has outgrown. The float operations are a lane's own, on terms no
 * smaller, so rounding cannot break the bound.
 */
final class LaneCeiling {
    private final HopsToTargets route;
    private final float[] lane;
    private final float[] largest;

    LaneCeiling(HopsToTargets route) {
        this.route = route;
        lane = new float[route.twoHops.columns.length];
        largest = new float[route.twoHops.columns.length];
    }

    void begin(Sources sources) {
        Arrays.fill(largest, 0);
        for (int i = 0; i < sources.count(); i++) {
            route.twoHops.addRow(sources.protein(i), lane);
            drainLane();
        }
    }

    /** No source scores above this with the target. */
    float of(int target) {
        return route.last.rowTimes(route.twoHops.place(target), largest);
    }

    private void drainLane() {
        for (int v = 0; v < lane.length; v++) {
            largest[v] = Math.max(largest[v], lane[v]);
            lane[v] = 0;
        }
    }
}
