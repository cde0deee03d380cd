package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import trihop.engine.internal.kernel.Panel;

/** Fills a tile by listing its wanted pairs for a {@link PairScores}. */
final class BatchFiller implements Filler {
    private static final int CELLS = Tile.ROWS * LANES;

    private final PairScores model;
    private final int[] sources = new int[CELLS];
    private final int[] targets = new int[CELLS];
    private final int[] cells = new int[CELLS];
    private final float[] values = new float[CELLS];

    BatchFiller(PairScores model) {
        this.model = model;
    }

    @Override
    public void fill(Tile tile, Panel scores) {
        int count = 0;
        for (int row = 0; row < tile.rowCount(); row++) {
            count = listRow(tile, row, count);
        }
        model.score(sources, targets, count, values);
        for (int pair = 0; pair < count; pair++) {
            scores.cells[cells[pair]] = values[pair];
        }
    }

    private int listRow(Tile tile, int row, int first) {
        int target = tile.target(row);
        int next = first;
        for (int rest = tile.wanted(row); rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            sources[next] = tile.sources().protein(lane);
            targets[next] = target;
            cells[next++] = Panel.offset(row) + lane;
        }
        return next;
    }
}
