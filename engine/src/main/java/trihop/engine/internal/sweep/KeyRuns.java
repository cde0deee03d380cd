package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.function.IntUnaryOperator;

/** The runs of a panel's lanes that have the same {@link TieKey} with every target, so that one thread asks once for each run. */
public final class KeyRuns {
    private final RankingRule rule;
    private final int[] sources = new int[LANES];

    /** For each lane, itself and the later lanes of its run. */
    private final int[] runs = new int[LANES];

    public KeyRuns(RankingRule rule) {
        this.rule = rule;
    }

    /** Takes the sources of the first {@code count} lanes. */
    public void load(int count, IntUnaryOperator sourceOfLane) {
        TieKey key = rule.tieKey();
        for (int lane = count - 1; lane >= 0; lane--) {
            sources[lane] = sourceOfLane.applyAsInt(lane);
            boolean goesOn = lane + 1 < count && (key == null || key.areAlike(sources[lane], sources[lane + 1]));
            runs[lane] = 1 << lane | (goesOn ? runs[lane + 1] : 0);
        }
    }

    public int source(int lane) {
        return sources[lane];
    }

    /** Those of these lanes that are in the run of the first. */
    public int firstRun(int lanes) {
        return lanes & runs[Integer.numberOfTrailingZeros(lanes)];
    }

    /** The key of the first of these lanes. */
    public int key(int lanes, int target) {
        return rule.tieBreak(sources[Integer.numberOfTrailingZeros(lanes)], target);
    }
}
