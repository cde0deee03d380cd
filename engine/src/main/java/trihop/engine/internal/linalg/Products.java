package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.Arena;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.sweep.Workers;

/** Whole products of dense matrices. No bit of a result depends on the number of threads. */
public final class Products {
    /** Takes {@code count} cells of a row of the result, from {@code cells[at]} on. It is called on several threads. */
    @FunctionalInterface
    public interface Sink {
        void accept(int row, int firstColumn, float[] cells, int at, int count);
    }

    private static final int TASKS_PER_THREAD = 2;
    /** Fewer rows would not repay the packing of a task's columns. */
    private static final int LEAST_ROWS = 256;

    private Products() {}

    /** left × rightᵀ. */
    public static void multiply(DenseMatrix left, DenseMatrix right, Workers workers, Sink sink) {
        run(left, right, false, workers, sink);
    }

    /** The lower triangle of left × rightᵀ, and a few cells beside it, for a product that is symmetric. */
    public static void lowerTriangle(DenseMatrix left, DenseMatrix right, Workers workers, Sink sink) {
        run(left, right, true, workers, sink);
    }

    /** Sets out = dense × sparse, for a symmetric sparse matrix. */
    public static void multiply(DenseMatrix dense, SparseMatrix sparse, Workers workers, DenseMatrix out) {
        int n = sparse.rowCount();
        int[] everyRow = Ascending.upTo(n);
        workers.silent().run("", Math.ceilDiv(dense.rows, LANES), false, () -> {
            float[][] rows = new float[LANES][n];
            Panel factors = new Panel(n);
            Panel sums = new Panel(n);
            return panel -> {
                int count = Math.min(LANES, dense.rows - panel * LANES);
                for (int lane = 0; lane < count; lane++) {
                    dense.getRow(panel * LANES + lane, rows[lane]);
                }
                factors.setLanes(rows);
                SparseKernels.current().gather(sparse, everyRow, 0, n, factors, sums);
                sums.getLanes(rows);
                for (int lane = 0; lane < count; lane++) {
                    out.setRow(panel * LANES + lane, rows[lane]);
                }
            };
        });
    }

    /** Sets out = matrix × panel. */
    static void multiply(DenseMatrix matrix, Panel panel, Workers workers, Panel out) {
        float[][] lanes = new float[LANES][matrix.columns];
        panel.getLanes(lanes);
        try (Arena arena = Arena.ofShared()) {
            multiply(
                    matrix,
                    DenseMatrix.of(arena, lanes, workers.silent()),
                    workers,
                    (row, column, cells, at, count) ->
                            System.arraycopy(cells, at, out.cells, Panel.offset(row), count));
        }
    }

    /** A task has as many panels of columns as it can, since they share the packing of the rows. So few columns split the rows. */
    private static void run(DenseMatrix left, DenseMatrix right, boolean triangle, Workers workers, Sink sink) {
        int[] columns = Ascending.upTo(right.rows);
        int[] rows = Ascending.upTo(left.rows);
        int panels = Math.ceilDiv(right.rows, LANES);
        int enoughTasks = TASKS_PER_THREAD * workers.threads();
        int groups = Math.max(1, Math.ceilDiv(panels, TileProduct.PANELS));
        int parts = triangle ? 1 : Math.max(1, Math.min(enoughTasks / groups, left.rows / LEAST_ROWS));
        int panelsPerTask = Math.clamp(panels * parts / enoughTasks, 1, TileProduct.PANELS);
        workers.silent().run("", Math.ceilDiv(panels, panelsPerTask) * parts, false, () -> {
            TileProduct product = new TileProduct(right, left);
            return task -> {
                int first = task / parts * panelsPerTask;
                int end = Math.min(first + panelsPerTask, panels);
                long part = task % parts;
                PanelLayout layout = new Rectangle(
                        columns,
                        rows,
                        (int) (part * left.rows / parts),
                        (int) ((part + 1) * left.rows / parts),
                        triangle);
                product.compute(layout, first, end, null);
                for (int panel = first; panel < end; panel++) {
                    int count = Math.min(LANES, right.rows - panel * LANES);
                    for (int row = layout.firstRow(panel); row < layout.endRow(panel); row++) {
                        sink.accept(row, panel * LANES, product.cells(panel), product.offset(panel, row), count);
                    }
                }
            };
        });
    }

    /** Every column against a run of rows, or only against the rows from its panel on. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Rectangle(int[] sources, int[] rows, int first, int end, boolean triangle) implements PanelLayout {
        @Override
        public int firstRow(int panel) {
            return triangle ? panel * LANES : first;
        }

        @Override
        public int endRow(int panel) {
            return end;
        }
    }
}
