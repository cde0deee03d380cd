package trihop.engine.select;

import static trihop.engine.kernel.Panel.LANES;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.BitSet;
import trihop.engine.RefusedException;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;

/** The pairs of a table as a region: a panel has a row only for the targets that the table asks of its sources. */
public final class ListedPairs implements Region {
    private final int[] sources;
    private final int[] targets;
    private final int[] firstRowOfPanel;
    private final IntArrayList rows = new IntArrayList();
    private final IntArrayList firstCellOfRow = new IntArrayList();

    // For each pair, in the order of the sweep: (panel, target, lane) as one number, and its place in the table.
    private final long[] cells;
    private final long[] places;

    private ListedPairs(PairTable table) {
        Names names = table.names();
        BitSet lower = new BitSet();
        BitSet higher = new BitSet();
        for (int place = 0; place < table.size; place++) {
            int x = names.protein(table.sources[place]);
            int y = names.protein(table.targets[place]);
            lower.set(Math.min(x, y));
            higher.set(Math.max(x, y));
        }
        sources = lower.stream().toArray();
        targets = higher.stream().toArray();
        int[] slotOfSource = new int[names.count()];
        for (int slot = 0; slot < sources.length; slot++) {
            slotOfSource[sources[slot]] = slot;
        }

        long count = names.count();
        cells = new long[table.size];
        places = new long[table.size];
        for (int place = 0; place < table.size; place++) {
            int x = names.protein(table.sources[place]);
            int y = names.protein(table.targets[place]);
            int slot = slotOfSource[Math.min(x, y)];
            cells[place] = (slot / LANES * count + Math.max(x, y)) * LANES + slot % LANES;
            places[place] = place;
        }
        LongArrays.radixSort(cells, places);

        firstRowOfPanel = new int[Math.ceilDiv(sources.length, LANES) + 1];
        for (int cell = 0; cell < cells.length; cell++) {
            long row = cells[cell] / LANES;
            if (cell == 0 || row != cells[cell - 1] / LANES) {
                rows.add((int) (row % count));
                firstCellOfRow.add(cell);
                firstRowOfPanel[(int) (row / count) + 1] = rows.size();
            }
        }
        firstCellOfRow.add(cells.length);
    }

    /** A table of these pairs of protein numbers, in their order, with its scores still 0. */
    public static PairTable table(Network network, int[] sources, int[] targets, int scoreColumns) {
        if (sources.length != targets.length) {
            throw new IllegalArgumentException("each source needs one target");
        }
        Names names = network.names();
        PairTable table = new PairTable(names, scoreColumns, sources.length);
        table.size = sources.length;
        Arrays.setAll(table.sources, row -> names.code(sources[row]));
        Arrays.setAll(table.targets, row -> names.code(targets[row]));
        for (int row = 0; row < table.size; row++) {
            if (sources[row] == targets[row]) {
                throw new RefusedException("a protein has no score with itself: " + names.of(sources[row]));
            }
        }
        return EdgeChoice.markKnown(network, table);
    }

    /** Fills the table's score columns from {@code firstColumn} on, one for each of the sweep's scorers. */
    public static void score(Sweep sweep, PairTable table, int firstColumn) {
        if (firstColumn < table.scores.length) {
            ListedPairs region = new ListedPairs(table);
            sweep.run(region, () -> tile -> region.copyScores(tile, table, firstColumn));
        }
    }

    private void copyScores(Tile tile, PairTable table, int firstColumn) {
        for (int row = 0; row < tile.rowCount(); row++) {
            int end = firstCellOfRow.getInt(tile.firstRow() + row + 1);
            for (int cell = firstCellOfRow.getInt(tile.firstRow() + row); cell < end; cell++) {
                for (int column = firstColumn; column < table.scores.length; column++) {
                    table.scores[column][(int) places[cell]] =
                            tile.scores(column - firstColumn).get(row, lane(cell));
                }
            }
        }
    }

    private int lane(int cell) {
        return (int) (cells[cell] % LANES);
    }

    @Override
    public int[] sources() {
        return sources;
    }

    @Override
    public int[] targets() {
        return targets;
    }

    @Override
    public int[] rows() {
        return rows.elements();
    }

    @Override
    public int firstRow(int panel) {
        return firstRowOfPanel[panel];
    }

    @Override
    public int endRow(int panel) {
        return firstRowOfPanel[panel + 1];
    }

    @Override
    public int wanted(Sources lanes, int row) {
        int wanted = 0;
        for (int cell = firstCellOfRow.getInt(row); cell < firstCellOfRow.getInt(row + 1); cell++) {
            wanted |= 1 << lane(cell);
        }
        return wanted;
    }
}
