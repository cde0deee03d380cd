package trihop.engine.method;

import trihop.engine.kernel.Panel;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;

/** A filler whose values are turned into scores pair by pair. */
record Finished(Scorer.Filler values, Formula formula) implements Scorer.Filler {
    interface Formula {
        float score(int x, int y, float value);
    }

    /** For a formula that needs no values. */
    static Finished of(Formula formula) {
        return new Finished((tile, scores) -> {}, formula);
    }

    @Override
    public void begin(Sources sources) {
        values.begin(sources);
    }

    @Override
    public void fill(Tile tile, Panel scores) {
        values.fill(tile, scores);
        for (int row = 0; row < tile.rowCount(); row++) {
            finishRow(tile.sources(), tile.target(row), scores.cells, Panel.offset(row));
        }
    }

    private void finishRow(Sources sources, int y, float[] cells, int first) {
        for (int lane = 0; lane < sources.count(); lane++) {
            cells[first + lane] = formula.score(sources.protein(lane), y, cells[first + lane]);
        }
    }
}
