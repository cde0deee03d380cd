package trihop.engine.internal.sweep;

import java.util.List;
import trihop.engine.internal.kernel.Panel;

/** Fills tiles with scores, on one thread. */
public interface Filler extends PanelListener {
    /** Changes a tile's values where they lie. It is called on several threads. */
    @FunctionalInterface
    interface Transform {
        void apply(Tile tile, Panel values);

        /** Applies a formula to every cell, wanted or not. */
        static Transform ofEach(Formula formula) {
            return (tile, values) -> {
                for (int row = 0; row < tile.rowCount(); row++) {
                    applyToRow(formula, tile.sources(), tile.target(row), values.cells, Panel.offset(row));
                }
            };
        }

        private static void applyToRow(Formula formula, Sources sources, int y, float[] cells, int first) {
            for (int lane = 0; lane < sources.count(); lane++) {
                cells[first + lane] = formula.score(sources.protein(lane), y, cells[first + lane]);
            }
        }
    }

    @FunctionalInterface
    interface Formula {
        float score(int x, int y, float value);
    }

    /** Writes a finite score into every wanted cell. The other cells may hold anything. */
    void fill(Tile tile, Panel scores);

    default Filler then(Transform transform) {
        return new CompositeFiller(List.of(this)) {
            @Override
            public void fill(Tile tile, Panel scores) {
                Filler.this.fill(tile, scores);
                transform.apply(tile, scores);
            }
        };
    }
}
