package trihop.engine.dense;

import java.util.Arrays;
import java.util.function.Supplier;
import trihop.engine.kernel.Ascending;
import trihop.engine.kernel.Panel;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Tile;

/** Scores that lie ready in the lower triangle of a matrix: for x and y, its cell (slot_x, slot_y) times scale_x scale_y. */
public final class Lookup implements Scorer {
    private final Matrix matrix;
    private final int[] slots;
    private final float[] scales;

    public Lookup(Matrix matrix, int[] slots, float[] scales) {
        this.matrix = matrix;
        this.slots = slots;
        this.scales = scales;
    }

    /** With a row for each protein. */
    public Lookup(Matrix matrix) {
        this(matrix, Ascending.upTo(matrix.rows), new float[matrix.rows]);
        Arrays.fill(scales, 1);
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        return () -> (tile, scores) -> {
            for (int lane = 0; lane < tile.sources().count(); lane++) {
                fillLane(tile, lane, scores);
            }
        };
    }

    private void fillLane(Tile tile, int lane, Panel scores) {
        int x = tile.sources().protein(lane);
        for (int row = 0; row < tile.rowCount(); row++) {
            int y = tile.target(row);
            scores.set(
                    row,
                    lane,
                    scales[x] * scales[y] * matrix.get(Math.max(slots[x], slots[y]), Math.min(slots[x], slots[y])));
        }
    }
}
