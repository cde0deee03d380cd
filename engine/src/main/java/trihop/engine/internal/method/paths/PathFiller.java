package trihop.engine.internal.method.paths;

import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.HopsToTargets;
import trihop.engine.internal.sweep.PartialProduct;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;

/** Fills tiles with the scores of {@link ThreeHops}. */
final class PathFiller implements Filler {
    private final SparseMatrix ends;
    private final SparseMatrix middle;
    private final boolean weighted;
    private final PartialProduct thirds;
    private final PartialProduct.Multiplier twoHops;
    private final SparseMatrix last;

    private final int[] places = new int[Tile.ROWS];

    PathFiller(SparseMatrix ends, SparseMatrix middle, boolean weighted, HopsToTargets route) {
        this.ends = ends;
        this.middle = middle;
        this.weighted = weighted;
        thirds = route.twoHops;
        twoHops = thirds.new Multiplier();
        last = route.last;
    }

    @Override
    public void begin(Sources sources) {
        twoHops.compute(sources, 0);
    }

    @Override
    public void fill(Tile tile, Panel scores) {
        fillRows(tile, 0, tile.rowCount(), scores);
    }

    /** Writes some of the tile's rows to the first rows of {@code out}. */
    void fillRows(Tile tile, int first, int count, Panel out) {
        thirds.findPlaces(tile.regionRows(), tile.firstRow() + first, count, places);
        SparseKernels.current().gather(last, places, 0, count, twoHops.panel, out);
        Sources sources = tile.sources();
        for (int row = 0; row < count; row++) {
            int target = tile.target(first + row);
            for (int known = tile.wanted(first + row) & sources.adjacentTo(target); known != 0; known &= known - 1) {
                int lane = Integer.numberOfTrailingZeros(known);
                out.set(row, lane, withoutOwnEdge(sources.protein(lane), lane, target));
            }
        }
    }

    // Subtracts term by term what the scatter added, so that an edge on no true path scores exactly 0.
    private float withoutOwnEdge(int x, int lane, int y) {
        float firstHop = ends.get(x, y);
        float sum = 0;
        int start = last.start(thirds.place(y));
        for (int entry = start, end = last.end(thirds.place(y)); entry < end; entry++) {
            int v = thirds.columns[last.column(entry)];
            if (v != x) {
                float overEdge = firstHop * middle.value(middle.start(y) + entry - start);
                if (v == y) {
                    overEdge += ends.get(x, x) * middle.get(x, y);
                }
                float all = twoHops.panel.get(last.column(entry), lane);
                float rest = all - overEdge;
                sum += last.value(entry) * (weighted && rest < all / 16 ? twoHopsAround(x, y, v) : rest);
            }
        }
        return sum;
    }

    /** The slow way, for a heavy edge whose subtraction would cancel the light paths beside it. */
    private float twoHopsAround(int x, int y, int v) {
        float sum = 0;
        for (int entry = middle.start(v), end = middle.end(v); entry < end; entry++) {
            int u = middle.column(entry);
            sum += u == y || (u == x && v == y) ? 0 : ends.get(x, u) * middle.value(entry);
        }
        return sum;
    }
}
