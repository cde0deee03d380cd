package trihop.engine.paths;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import trihop.engine.kernel.Ascending;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TwoHops;

/** One thread's sparse panel iteration: a column for each source, which each hop multiplies by a matrix. */
public final class Hops {
    private final int[] everyRow;
    private final TwoHops start;
    private Panel current;
    private Panel spare;
    private Panel other;

    /** The first two hops are those of {@code first}, whose entries must be the adjacency matrix's. */
    public Hops(SparseMatrix first) {
        int n = first.rowCount();
        everyRow = Ascending.upTo(n);
        start = new TwoHops(first, first, n);
        current = start.panel;
        spare = new Panel(n);
        other = new Panel(n);
    }

    /** Starts from the sources' rows of first². */
    public void begin(Sources sources) {
        start.compute(sources, 0);
        current = start.panel;
    }

    /** Valid until the hop after next. */
    public Panel panel() {
        return current;
    }

    public void hop(SparseMatrix matrix) {
        SparseKernels.current().gather(matrix, everyRow, 0, everyRow.length, current, spare);
        current = spare;
        spare = other;
        other = current;
    }

    /** The last hop, which only the tile's targets need. */
    public void finish(SparseMatrix matrix, Tile tile, Panel scores) {
        SparseKernels.current().gather(matrix, tile.regionRows(), tile.firstRow(), tile.rowCount(), current, scores);
    }

    /** Adds each source's row of a matrix to its column. */
    public void addRows(SparseMatrix matrix, Sources sources) {
        for (int lane = 0; lane < sources.count(); lane++) {
            int x = sources.protein(lane);
            for (int entry = matrix.offsets[x]; entry < matrix.offsets[x + 1]; entry++) {
                current.cells[Panel.offset(matrix.columns[entry]) + lane] += matrix.values[entry];
            }
        }
    }

    /** Fillers that take the first two hops and the last by {@code step}, and leave those between to {@code middle}. */
    public static Supplier<Scorer.Filler> fillers(SparseMatrix step, BiConsumer<Hops, Sources> middle) {
        return () -> new Scorer.Filler() {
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
