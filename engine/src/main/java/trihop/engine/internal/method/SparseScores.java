package trihop.engine.internal.method;

import java.util.function.Supplier;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;

/** Scores that lie ready in a symmetric sparse matrix. */
public record SparseScores(SparseMatrix matrix) implements TileScores {
    @Override
    public Supplier<Filler> against(Pass pass) {
        return () -> (tile, scores) -> {
            scores.clearFrom(0);
            for (int lane = 0; lane < tile.sources().count(); lane++) {
                fillLane(tile, lane, scores);
            }
        };
    }

    /** Both the source's entries and the tile's targets ascend, so they are merged. */
    private void fillLane(Tile tile, int lane, Panel scores) {
        int x = tile.sources().protein(lane);
        for (int entry = matrix.entryFrom(x, tile.target(0)), end = matrix.end(x), row = 0;
                entry < end && row < tile.rowCount(); ) {
            int order = Integer.compare(matrix.column(entry), tile.target(row));
            if (order == 0) {
                scores.set(row, lane, matrix.value(entry));
            }
            entry += order <= 0 ? 1 : 0;
            row += order >= 0 ? 1 : 0;
        }
    }
}
