package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/** Given pairs as a region: a panel has a row only for the targets that are asked of its sources. */
public final class ListedPairs implements Region {
    private static final int PAIRS_WORTH_A_THREAD = 1 << 16;

    private static final int PROTEINS_PER_SORTED_PAIR = 32;
    private final int[] sources;
    private final int[] targets;
    private final int[] firstRowOfPanel;
    private final int[] rows;
    private final int[] lanesOfRow;
    private final int[] firstPairOfRow;
    /** The number of distinct pairs before each row, once that has been asked for. */
    private volatile int @Nullable [] firstCellOfRow;
    /** Each pair's target and lane above its place in the list, in the order of the sweep. */
    private final long[] cells;

    /** A pair may come in either order, and more than once. */
    public ListedPairs(PairList pairs, int proteins, Workers workers) {
        int[] asSource = new int[proteins];
        int[] asTarget = new int[proteins];
        count(pairs, asSource, asTarget);
        sources = Ascending.ofNonzero(asSource);
        targets = Ascending.ofNonzero(asTarget);
        int[] firstPairs = new int[panelCount() + 1];
        // A panel's end starts from the end of the one before, and grows with each further lane.
        for (int slot = 0; slot < sources.length; slot++) {
            firstPairs[slot / LANES + 1] = firstPairs[(slot + LANES - 1) / LANES] + asSource[sources[slot]];
        }
        cells = new long[pairs.size()];
        placeByPanel(pairs, Ascending.places(sources, proteins), firstPairs.clone());
        firstRowOfPanel = new int[panelCount() + 1];
        forEachPanel(workers, panel -> {
            sortByTarget(firstPairs[panel], firstPairs[panel + 1], proteins);
            firstRowOfPanel[panel + 1] = countRows(firstPairs[panel], firstPairs[panel + 1]);
        });
        for (int panel = 0; panel < panelCount(); panel++) {
            firstRowOfPanel[panel + 1] += firstRowOfPanel[panel];
        }
        rows = new int[firstRowOfPanel[panelCount()]];
        lanesOfRow = new int[rows.length];
        firstPairOfRow = new int[rows.length + 1];
        firstPairOfRow[rows.length] = cells.length;
        forEachPanel(workers, panel -> fillRows(firstPairs[panel], firstPairs[panel + 1], firstRowOfPanel[panel + 1]));
    }

    private static void count(PairList pairs, int[] asSource, int[] asTarget) {
        for (int pair = 0, end = pairs.size(); pair < end; pair++) {
            int x = pairs.source(pair);
            int y = pairs.target(pair);
            asSource[Math.min(x, y)]++;
            asTarget[Math.max(x, y)]++;
        }
    }

    private void placeByPanel(PairList pairs, int[] slotOfSource, int[] next) {
        for (int pair = 0, end = pairs.size(); pair < end; pair++) {
            int x = pairs.source(pair);
            int y = pairs.target(pair);
            int slot = slotOfSource[Math.min(x, y)];
            long cell = (long) Math.max(x, y) * LANES + slot % LANES;
            cells[next[slot / LANES]++] = cell << Integer.SIZE | pair;
        }
    }

    private void forEachPanel(Workers workers, IntConsumer action) {
        int panelsPerRun = 1 + panelCount() / (1 + cells.length / PAIRS_WORTH_A_THREAD);
        workers.silent().inRuns("", panelCount(), panelsPerRun, (from, to) -> {
            for (int panel = from; panel < to; panel++) {
                action.accept(panel);
            }
        });
    }

    /** By counting, unless the pairs are too few to repay a counter for each protein. */
    private void sortByTarget(int from, int to, int proteins) {
        if (to - from < proteins / PROTEINS_PER_SORTED_PAIR) {
            Arrays.sort(cells, from, to);
            return;
        }
        long[] unsorted = Arrays.copyOfRange(cells, from, to);
        int[] next = new int[proteins + 1];
        next[0] = from;
        for (long cell : unsorted) {
            next[target(cell) + 1]++;
        }
        for (int y = 0; y < proteins; y++) {
            next[y + 1] += next[y];
        }
        for (long cell : unsorted) {
            cells[next[target(cell)]++] = cell;
        }
    }

    private int countRows(int from, int to) {
        int count = 1;
        for (int i = from + 1; i < to; i++) {
            count += Integer.signum(target(cells[i]) - target(cells[i - 1]));
        }
        return count;
    }

    /** From the last pair to the first, so that each row is left with its first. */
    private void fillRows(int from, int to, int endRow) {
        for (int i = to - 1, row = endRow - 1, latest = target(cells[i]); i >= from; i--) {
            row -= Integer.signum(latest - target(cells[i]));
            latest = target(cells[i]);
            rows[row] = latest;
            lanesOfRow[row] |= 1 << lane(cells[i]);
            firstPairOfRow[row] = i;
        }
    }

    private static int target(long cell) {
        return (int) (cell >>> Integer.SIZE) / LANES;
    }

    private static int lane(long cell) {
        return (int) (cell >>> Integer.SIZE) % LANES;
    }

    /** Writes each pair's score from each of the sweep's scorers to its place in that scorer's column. */
    public void score(Sweep sweep, float[]... columns) {
        sweep.run(this, () -> tile -> copyScores(tile, columns));
    }

    /** The same, and adds to {@code edges} the places of the pairs that are edges. */
    public void score(Sweep sweep, BitSet edges, float[]... columns) {
        sweep.run(this, () -> tile -> {
            copyScores(tile, columns);
            for (int row = 0; row < tile.rowCount(); row++) {
                int lanes = tile.wanted(row) & tile.sources().adjacentTo(tile.target(row));
                if (lanes != 0) {
                    markLanes(tile.firstRow() + row, lanes, edges);
                }
            }
        });
    }

    private void copyScores(Tile tile, float[][] columns) {
        for (int scorer = 0; scorer < columns.length; scorer++) {
            copy(tile, tile.scores(scorer), columns[scorer]);
        }
    }

    private synchronized void markLanes(int row, int lanes, BitSet places) {
        for (int i = firstPairOfRow[row]; i < firstPairOfRow[row + 1]; i++) {
            if ((lanes >>> lane(cells[i]) & 1) != 0) {
                places.set((int) cells[i]);
            }
        }
    }

    /** Copies this region's cells in a panel of the tile's shape to their pairs' places. */
    public void copy(Tile tile, Panel from, float[] column) {
        for (int row = 0; row < tile.rowCount(); row++) {
            int end = firstPairOfRow[tile.firstRow() + row + 1];
            for (int i = firstPairOfRow[tile.firstRow() + row]; i < end; i++) {
                column[(int) cells[i]] = from.get(row, lane(cells[i]));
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
        return rows;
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
    public long cellsBefore(int panel, int row) {
        int[] firsts = firstCellOfRow;
        if (firsts == null) {
            firsts = new int[rows.length + 1];
            for (int each = 0; each < rows.length; each++) {
                firsts[each + 1] = firsts[each] + Integer.bitCount(lanesOfRow[each]);
            }
            firstCellOfRow = firsts;
        }
        return (long) firsts[row] - firsts[firstRow(panel)];
    }

    @Override
    public int mayWant(int row) {
        return lanesOfRow[row];
    }
}
