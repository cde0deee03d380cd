package trihop.engine.sweep;

import trihop.engine.kernel.Panel;

/** A filler whose values are turned into scores pair by pair. */
public record Finished(Scorer.Filler values, Formula formula) implements Scorer.Filler {
    public interface Formula {
        float score(int x, int y, float value);
    }

    /** For a formula that needs no values. */
    public static Finished of(Formula formula) {
        return new Finished((tile, scores) -> {}, formula);
    }

    /** The floors are for the scores, not for the values. */
    @Override
    public void beginTask(Region region, int firstPanel, int endPanel, Floors floors) {
        values.beginTask(region, firstPanel, endPanel, Floors.NONE);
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
