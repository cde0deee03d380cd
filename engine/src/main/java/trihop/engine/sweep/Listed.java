package trihop.engine.sweep;

import static trihop.engine.kernel.Panel.LANES;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import trihop.engine.kernel.Ascending;
import trihop.engine.kernel.CountingSort;
import trihop.engine.kernel.Panel;
import trihop.engine.network.PairList;

/** Given pairs as a region: a panel has a row only for the targets that are asked of its sources. */
public final class Listed implements Region {
    private final int[] sources;
    private final int[] targets;
    private final int[] firstRowOfPanel;
    private final IntArrayList rows = new IntArrayList();
    private final IntArrayList lanesOfRow = new IntArrayList();
    private final IntArrayList firstPairOfRow = new IntArrayList();

    // For each pair, in the order of the sweep.
    private final int[] places;
    private final int[] slots;

    /** A pair may come in either order, and more than once. */
    public Listed(PairList pairs, int proteins) {
        int[] lower = new int[pairs.size()];
        int[] higher = new int[pairs.size()];
        for (int pair = 0; pair < lower.length; pair++) {
            lower[pair] = Math.min(pairs.source(pair), pairs.target(pair));
            higher[pair] = Math.max(pairs.source(pair), pairs.target(pair));
        }
        sources = distinct(lower);
        targets = distinct(higher);
        int[] slotOfSource = Ascending.places(sources, proteins);
        int[] panels = new int[lower.length];
        for (int pair = 0; pair < lower.length; pair++) {
            panels[pair] = slotOfSource[lower[pair]] / LANES;
        }
        places = CountingSort.by(panels, panelCount(), CountingSort.by(higher, proteins, Ascending.upTo(lower.length)));
        slots = new int[places.length];
        firstRowOfPanel = new int[panelCount() + 1];
        for (int i = 0; i < places.length; i++) {
            int pair = places[i];
            slots[i] = slotOfSource[lower[pair]];
            if (i == 0 || higher[pair] != rows.topInt() || panels[pair] != slots[i - 1] / LANES) {
                rows.add(higher[pair]);
                lanesOfRow.add(0);
                firstPairOfRow.add(i);
                firstRowOfPanel[panels[pair] + 1] = rows.size();
            }
            lanesOfRow.elements()[rows.size() - 1] |= 1 << slots[i] % LANES;
        }
        firstPairOfRow.add(places.length);
    }

    /** Writes each pair's score from each of the sweep's scorers to its place in that scorer's column. */
    public void score(Sweep sweep, float[]... columns) {
        sweep.run(this, () -> tile -> {
            for (int scorer = 0; scorer < columns.length; scorer++) {
                copy(tile, tile.scores(scorer), columns[scorer]);
            }
        });
    }

    /** Copies this region's cells in a panel of the tile's shape to their pairs' places. */
    public void copy(Tile tile, Panel from, float[] column) {
        for (int row = 0; row < tile.rowCount(); row++) {
            int end = firstPairOfRow.getInt(tile.firstRow() + row + 1);
            for (int i = firstPairOfRow.getInt(tile.firstRow() + row); i < end; i++) {
                column[places[i]] = from.get(row, slots[i] % LANES);
            }
        }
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
        return mayWant(row);
    }

    @Override
    public int mayWant(int row) {
        return lanesOfRow.getInt(row);
    }

    private static int[] distinct(int[] proteins) {
        BitSet set = new BitSet();
        for (int protein : proteins) {
            set.set(protein);
        }
        return set.stream().toArray();
    }
}
