package trihop.engine.internal.select;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.sweep.Tile;

/** Finds the few wanted cells of a tile that reach the floor of their lane or of their row. One for each thread. */
final class FloorFilter {
    @FunctionalInterface
    interface Hit {
        void accept(int source, int target, float score);
    }

    final float[] laneFloors = new float[LANES];
    final float[] rowFloors = new float[Tile.ROWS];

    /** The lanes of each row that {@link #findHits} found. */
    final int[] hits = new int[Tile.ROWS];

    FloorFilter() {
        Arrays.fill(rowFloors, Float.POSITIVE_INFINITY);
    }

    /** Returns whether the tile has any hit. */
    boolean findHits(Tile tile) {
        SparseKernels.current().reaching(tile.scores(0), tile.rowCount(), laneFloors, rowFloors, hits);
        int any = 0;
        for (int row = 0; row < tile.rowCount(); row++) {
            hits[row] &= tile.wanted(row);
            any |= hits[row];
        }
        return any != 0;
    }

    /** Visits what {@link #findHits} found. */
    void forEachHit(Tile tile, Hit hit) {
        for (int row = 0; row < tile.rowCount(); row++) {
            for (int rest = hits[row]; rest != 0; rest &= rest - 1) {
                int lane = Integer.numberOfTrailingZeros(rest);
                hit.accept(
                        tile.sources().protein(lane),
                        tile.target(row),
                        tile.scores(0).get(row, lane));
            }
        }
    }
}
