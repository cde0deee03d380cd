package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import trihop.engine.internal.kernel.Panel;

/**
 * Runs a model for which a row costs the same however few of its lanes are wanted. The wanted cells of a sparse tile are first
 * packed into full rows, so one source against many targets costs no more than many sources against one.
 */
public final class PackedModel implements Features.Model {
    /** A model that scores each cell by that cell's features alone, on one thread. */
    @FunctionalInterface
    public interface CellModel {
        void combine(Cells cells, Panel[] features, Panel scores);
    }

    private record OneRow(int lanes) implements Cells {
        @Override
        public int rowCount() {
            return 1;
        }

        @Override
        public int wanted(int row) {
            return lanes;
        }
    }

    private final CellModel model;
    /** Where the tile's wanted cells are in its panels. */
    private final int[] cells = new int[Tile.ROWS * LANES / 2];

    private final Panel packedScores = new Panel(1);
    private Panel[] packedFeatures = {};

    public PackedModel(CellModel model) {
        this.model = model;
    }

    @Override
    public void combine(Tile tile, Panel[] features, Panel scores) {
        combineCells(tile, features, scores);
    }

    /** The same for only some cells of a tile. */
    public void combineCells(Cells asked, Panel[] features, Panel scores) {
        if (!isSparse(asked)) {
            model.combine(asked, features, scores);
            return;
        }
        if (packedFeatures.length != features.length) {
            packedFeatures = Panel.several(features.length, 1);
        }
        int count = listCells(asked);
        for (int first = 0; first < count; first += LANES) {
            combineRow(first, Math.min(LANES, count - first), features, scores);
        }
    }

    /** Whether packing at least halves the rows, which repays the copying. */
    private static boolean isSparse(Cells asked) {
        int count = 0;
        for (int row = 0; row < asked.rowCount(); row++) {
            count += Integer.bitCount(asked.wanted(row));
        }
        return Math.ceilDiv(count, LANES) <= asked.rowCount() / 2;
    }

    private int listCells(Cells asked) {
        int count = 0;
        for (int row = 0; row < asked.rowCount(); row++) {
            for (int rest = asked.wanted(row); rest != 0; rest &= rest - 1) {
                cells[count++] = Panel.offset(row) + Integer.numberOfTrailingZeros(rest);
            }
        }
        return count;
    }

    private void combineRow(int first, int count, Panel[] features, Panel scores) {
        for (int feature = 0; feature < features.length; feature++) {
            for (int lane = 0; lane < count; lane++) {
                packedFeatures[feature].set(0, lane, features[feature].cells[cells[first + lane]]);
            }
        }
        model.combine(new OneRow(-1 >>> (LANES - count)), packedFeatures, packedScores);
        for (int lane = 0; lane < count; lane++) {
            scores.cells[cells[first + lane]] = packedScores.get(0, lane);
        }
    }
}
