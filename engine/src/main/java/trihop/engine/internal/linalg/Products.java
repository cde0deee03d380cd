package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.Panel.LANES;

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
                for (int lane = 0; lane < count; lane++) {
                    sums.getLane(lane, rows[lane]);
                    out.setRow(panel * LANES + lane, rows[lane]);
                }
            };
        });
    }

    private static void run(DenseMatrix left, DenseMatrix right, boolean triangle, Workers workers, Sink sink) {
        PanelLayout layout = new Rectangle(right.rows, left.rows, triangle);
        workers.silent().run("", Math.ceilDiv(layout.panelCount(), TileProduct.PANELS), false, () -> {
            TileProduct product = new TileProduct(right, left);
            return task -> {
                int first = task * TileProduct.PANELS;
                int end = Math.min(first + TileProduct.PANELS, layout.panelCount());
                product.compute(layout, first, end, null);
                for (int panel = first; panel < end; panel++) {
                    int count = Math.min(LANES, right.rows - panel * LANES);
                    for (int row = layout.firstRow(panel); row < left.rows; row++) {
                        sink.accept(row, panel * LANES, product.cells(panel), product.offset(panel, row), count);
                    }
                }
            };
        });
    }

    /** Every column against every row, or only against the rows from its panel on. */
    private static final class Rectangle implements PanelLayout {
        private final int[] columns;
        private final int[] rows;
        private final boolean triangle;

        Rectangle(int columnCount, int rowCount, boolean triangle) {
            columns = Ascending.upTo(columnCount);
            rows = Ascending.upTo(rowCount);
            this.triangle = triangle;
        }

        @Override
        public int[] sources() {
            return columns;
        }

        @Override
        public int[] rows() {
            return rows;
        }

        @Override
        public int firstRow(int panel) {
            return triangle ? panel * LANES : 0;
        }

        @Override
        public int endRow(int panel) {
            return rows.length;
        }
    }
}
