package trihop.engine.internal.method.learned;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.sweep.Cells;
import trihop.engine.internal.sweep.Features;
import trihop.engine.internal.sweep.Floors;
import trihop.engine.internal.sweep.PackedModel;
import trihop.engine.internal.sweep.Tile;

/**
 * One thread's model of {@code learned}. Most pairs of a sparse network are joined by no path of two or three steps. Their chances are
 * kept below a ceiling, so that a list which has passed it need not ask the classifier about them.
 */
final class Chances implements Features.Model {
    /** Far above what such a pair gets on a real network. */
    static final float UNJOINED_CEILING = 0.01f;

    private final PackedModel classifier;
    private final Floors floors;
    private final float[] positive = new float[LANES];
    private final float[] never = new float[Tile.ROWS];
    private final int[] joined = new int[Tile.ROWS];
    private final int[] joinedInTwo = new int[Tile.ROWS];

    @SuppressWarnings("ArrayRecordComponent")
    private record Joined(int rowCount, int[] lanes) implements Cells {
        @Override
        public int wanted(int row) {
            return lanes[row];
        }
    }

    Chances(PackedModel classifier, Floors floors) {
        this.classifier = classifier;
        this.floors = floors;
        Arrays.fill(positive, Float.MIN_VALUE);
        Arrays.fill(never, Float.POSITIVE_INFINITY);
    }

    @Override
    public void combine(Tile tile, Panel[] features, Panel scores) {
        findJoined(tile, features);
        if (floors.floor() > UNJOINED_CEILING) {
            scores.clearFrom(0);
            classifier.combineCells(new Joined(tile.rowCount(), joined), features, scores);
            return;
        }
        classifier.combine(tile, features, scores);
        for (int row = 0; row < tile.rowCount(); row++) {
            keepBelowCeiling(scores.cells, Panel.offset(row), tile.wanted(row) & ~joined[row]);
        }
    }

    private void findJoined(Tile tile, Panel[] features) {
        int rowCount = tile.rowCount();
        SparseKernels kernels = SparseKernels.current();
        kernels.reaching(features[PairFeatures.THREE_STEPS], rowCount, positive, never, joined);
        kernels.reaching(features[PairFeatures.TWO_STEPS], rowCount, positive, never, joinedInTwo);
        for (int row = 0; row < rowCount; row++) {
            joined[row] = (joined[row] | joinedInTwo[row]) & tile.wanted(row);
        }
    }

    /** Keeps the chances in their order, and hardly changes the small ones. */
    private static void keepBelowCeiling(float[] chances, int first, int lanes) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int cell = first + Integer.numberOfTrailingZeros(rest);
            chances[cell] = UNJOINED_CEILING * (chances[cell] / (chances[cell] + UNJOINED_CEILING));
        }
    }
}
