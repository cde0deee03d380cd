package trihop.engine.internal.sweep;

import java.util.ArrayList;
import java.util.List;

/**
 * One sweep over one region, as its scorers see it while they prepare. Each asks here for what it needs, so a combination of
 * scorers only has to pass this object on.
 */
public final class Pass {
    final List<ReverseHalves> reversed = new ArrayList<>();
    int panelsPerTask = 1;
    private final Region region;

    Pass(Region region) {
        this.region = region;
    }

    public Region region() {
        return region;
    }

    /** Every protein that will be a source, ascending. */
    public int[] sources() {
        return region.sources();
    }

    /** Every protein that will be a target, ascending. */
    public int[] targets() {
        return region.targets();
    }

    /** Has the sweep measure from the targets to the sources, ahead of the tiles that will read the result. */
    public ReverseHalves inReverse(DirectedMeasure measure) {
        reversed.add(new ReverseHalves(region, measure));
        return reversed.getLast();
    }

    /** Asks that a thread take at least this many consecutive panels at a time, because they can share work. */
    public void groupPanels(int count) {
        panelsPerTask = Math.max(panelsPerTask, count);
    }
}
