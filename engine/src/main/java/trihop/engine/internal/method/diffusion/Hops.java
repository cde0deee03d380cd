package trihop.engine.internal.method.diffusion;

import java.util.function.BiConsumer;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.internal.sweep.TwoHops;

/** One thread's sparse panel iteration: a column for each source, which each hop multiplies by a matrix. */
final class Hops {
    private final int[] everyRow;
    private final TwoHops start;
    private Panel current;
    private Panel spare;
    private Panel other;

    /** The first two hops are those of {@code first}, whose entries must be the adjacency matrix's. */
    Hops(SparseMatrix first) {
        int n = first.rowCount();
        everyRow = Ascending.upTo(n);
        start = new TwoHops(first, first, n);
        current = start.panel;
        spare = new Panel(n);
        other = new Panel(n);
    }

    /** Starts from the sources' rows of first². */
    void begin(Sources sources) {
        start.compute(sources, 0);
        current = start.panel;
    }

    /** Valid until the hop after next. */
    Panel panel() {
        return current;
    }

    void hop(SparseMatrix matrix) {
        SparseKernels.current().gather(matrix, everyRow, 0, everyRow.length, current, spare);
        current = spare;
        spare = other;
        other = current;
    }

    /** The last hop, which only the tile's targets need. */
    void finish(SparseMatrix matrix, Tile tile, Panel scores) {
        SparseKernels.current().gather(matrix, tile.regionRows(), tile.firstRow(), tile.rowCount(), current, scores);
    }

    /** Adds each source's row of a matrix to its column. */
    void addRows(SparseMatrix matrix, Sources sources) {
        for (int lane = 0; lane < sources.count(); lane++) {
            int x = sources.protein(lane);
            for (int entry = matrix.start(x), end = matrix.end(x); entry < end; entry++) {
                current.cells[Panel.offset(matrix.column(entry)) + lane] += matrix.value(entry);
            }
        }
    }

    /** Scores that take the first two hops and the last by {@code step}, and leave those between to {@code middle}. */
    static TileScores scores(SparseMatrix step, BiConsumer<Hops, Sources> middle) {
        return pass -> () -> new Filler() {
            private final Hops hops = new Hops(step);

            @Override
            public void begin(Sources sources) {
                hops.begin(sources);
                middle.accept(hops, sources);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                hops.finish(step, tile, scores);
            }
        };
    }
}
