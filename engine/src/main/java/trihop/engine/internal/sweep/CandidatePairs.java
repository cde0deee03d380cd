package trihop.engine.internal.sweep;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;

/** The pairs that join one of some sources to one of some higher-numbered targets: the unmapped ones, or edges too. */
public final class CandidatePairs implements Region {
    private final int[] sources;
    private final int[] targets;
    private final boolean edgesToo;
    private final @Nullable SparseMatrix excludedPairs;

    public CandidatePairs(int[] sources, int[] targets, boolean edgesToo, @Nullable SparseMatrix excludedPairs) {
        this.sources = Arrays.copyOf(
                sources, targets.length == 0 ? 0 : Ascending.countBelow(sources, targets[targets.length - 1]));
        this.targets = targets;
        this.edgesToo = edgesToo;
        this.excludedPairs = excludedPairs;
    }

    /** Every pair of this many proteins. */
    public static CandidatePairs all(int proteins, boolean edgesToo) {
        return new CandidatePairs(Ascending.upTo(proteins), Ascending.upTo(proteins), edgesToo, null);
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
        return Ascending.countBelow(targets, sources[panel * Panel.LANES] + 1);
    }

    @Override
    public int endRow(int panel) {
        return targets.length;
    }

    @Override
    public void findWanted(Sources lanes, int first, int count, int[] wanted) {
        Arrays.fill(wanted, lanes.before(Integer.MAX_VALUE));
        int lastSource = lanes.protein(lanes.count() - 1);
        for (int row = 0; row < count && targets[first + row] <= lastSource; row++) {
            wanted[row] = lanes.before(targets[first + row]);
        }
        if (!edgesToo) {
            lanes.removeAdjacent(wanted, targets, first, count);
        }
        lanes.removeExcluded(wanted, targets, first, count);
    }

    @Override
    public @Nullable SparseMatrix excludedPairs() {
        return excludedPairs;
    }

    @Override
    public boolean mayHoldEdges() {
        return edgesToo;
    }
}
