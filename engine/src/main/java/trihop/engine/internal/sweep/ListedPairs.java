package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/** Given pairs as a region: a panel has a row only for the targets that are asked of its sources. */
public final class ListedPairs implements Region {
    private static final int PAIRS_WORTH_A_THREAD = 1 << 16;

    private final int[] sources;
    private final int[] targets;
    private final int[] firstRowOfPanel;
    private final IntArrayList rows = new IntArrayList();
    private final IntArrayList lanesOfRow = new IntArrayList();
    private final IntArrayList firstPairOfRow = new IntArrayList();

    /** Each pair's target and lane above its place in the list, in the order of the sweep. */
    private final long[] cells;

    /** A pair may come in either order, and more than once. */
    public ListedPairs(PairList pairs, int proteins, Workers workers) {
        int[] asSource = new int[proteins];
        boolean[] asTarget = new boolean[proteins];
        for (int pair = 0; pair < pairs.size(); pair++) {
            asSource[Math.min(pairs.source(pair), pairs.target(pair))]++;
            asTarget[Math.max(pairs.source(pair), pairs.target(pair))] = true;
        }
        sources = IntStream.range(0, proteins).filter(x -> asSource[x] > 0).toArray();
        targets = IntStream.range(0, proteins).filter(y -> asTarget[y]).toArray();
        int[] firstPairs = new int[panelCount() + 1];
        for (int slot = 0; slot < sources.length; slot++) {
            firstPairs[slot / LANES + 1] = firstPairs[(slot + LANES - 1) / LANES] + asSource[sources[slot]];
        }
        cells = byPanel(pairs, Ascending.places(sources, proteins), firstPairs.clone());
        workers.silent()
                .inRuns("", panelCount(), 1 + panelCount() / (1 + cells.length / PAIRS_WORTH_A_THREAD), (from, to) -> {
                    for (int panel = from; panel < to; panel++) {
                        Arrays.sort(cells, firstPairs[panel], firstPairs[panel + 1]);
                    }
                });
        firstRowOfPanel = new int[panelCount() + 1];
        for (int panel = 0; panel < panelCount(); panel++) {
            addRows(firstPairs[panel], firstPairs[panel + 1]);
            firstRowOfPanel[panel + 1] = rows.size();
        }
        firstPairOfRow.add(cells.length);
    }

    private static long[] byPanel(PairList pairs, int[] slotOfSource, int[] next) {
        long[] cells = new long[pairs.size()];
        for (int pair = 0; pair < cells.length; pair++) {
            int slot = slotOfSource[Math.min(pairs.source(pair), pairs.target(pair))];
            long cell = (long) Math.max(pairs.source(pair), pairs.target(pair)) * LANES + slot % LANES;
            cells[next[slot / LANES]++] = cell << Integer.SIZE | pair;
        }
        return cells;
    }

    private void addRows(int from, int to) {
        for (int i = from; i < to; i++) {
            int cell = (int) (cells[i] >>> Integer.SIZE);
            if (i == from || cell / LANES != rows.topInt()) {
                rows.add(cell / LANES);
                lanesOfRow.add(0);
                firstPairOfRow.add(i);
            }
            lanesOfRow.elements()[rows.size() - 1] |= 1 << cell % LANES;
        }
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
                column[(int) cells[i]] = from.get(row, (int) (cells[i] >>> Integer.SIZE) % LANES);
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
    public void findWanted(Sources lanes, int first, int count, int[] wanted) {
        for (int row = 0; row < count; row++) {
            wanted[row] = mayWant(first + row);
        }
    }

    @Override
    public int mayWant(int row) {
        return lanesOfRow.getInt(row);
    }
}
