package trihop.engine.internal.method.paths;

import java.util.Arrays;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Sources;

/**
 * Bounds all the lanes of a three-hop panel at once, by sending the largest of each row's two hops over the third. That is one
 * float a protein, which stays in a cache that the panel has outgrown. The float operations are a lane's own, on terms no
 * smaller, so rounding cannot break the bound.
 */
final class LaneCeiling {
    private final SparseMatrix first;
    private final HopsToTargets route;
    private final float[] lane;
    private final float[] largest;

    LaneCeiling(SparseMatrix first, HopsToTargets route) {
        this.first = first;
        this.route = route;
        lane = new float[route.thirds.length];
        largest = new float[route.thirds.length];
    }

    void begin(Sources sources) {
        Arrays.fill(largest, 0);
        for (int i = 0; i < sources.count(); i++) {
            int x = sources.protein(i);
            for (int entry = first.start(x), end = first.end(x); entry < end; entry++) {
                route.second.addRow(first.column(entry), first.value(entry), lane);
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
