package trihop.engine.sweep;

import java.util.Arrays;
import trihop.engine.kernel.Panel;

/** The pairs that join one of some sources to one of some higher-numbered targets: the unmapped ones, or edges too. */
public final class Candidates implements Region {
    private final int[] sources;
    private final int[] targets;
    private final boolean edgesToo;

    public Candidates(int[] sources, int[] targets, boolean edgesToo) {
        this.edgesToo = edgesToo;
        this.sources =
                Arrays.copyOf(sources, targets.length == 0 ? 0 : countBelow(sources, targets[targets.length - 1]));
        this.targets = targets;
    }

    @Override
    public int[] sources() {
        return sources;
    }

    @Override
    public int[] targets() {
        return targets;
    }

    @Override
    public int[] rows() {
        return targets;
    }

    @Override
    public int firstRow(int panel) {
        return countBelow(targets, sources[panel * Panel.LANES] + 1);
    }

    @Override
    public int endRow(int panel) {
        return targets.length;
    }

    @Override
    public int wanted(Sources lanes, int row) {
        return lanes.before(targets[row]) & ~(edgesToo ? 0 : lanes.adjacentTo(targets[row]));
    }

    private static int countBelow(int[] ascending, int limit) {
        int found = Arrays.binarySearch(ascending, limit);
        return found < 0 ? ~found : found;
    }
}
