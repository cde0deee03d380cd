package trihop.engine.sweep;

import java.util.Arrays;
import trihop.engine.kernel.Panel;

/** The unmapped pairs that join one of some sources to one of some higher-numbered targets. */
public final class Candidates implements Region {
    private final int[] sources;
    private final int[] targets;

    public Candidates(int[] sources, int[] targets) {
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
        return lanes.before(targets[row]) & ~lanes.adjacentTo(targets[row]);
    }

    private static int countBelow(int[] ascending, int limit) {
        int found = Arrays.binarySearch(ascending, limit);
        return found < 0 ? ~found : found;
    }
}
