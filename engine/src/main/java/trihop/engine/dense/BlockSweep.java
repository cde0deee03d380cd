package trihop.engine.dense;

import static trihop.engine.kernel.Panel.LANES;

import trihop.engine.RefusedException;
import trihop.engine.kernel.DenseKernels;
import trihop.engine.kernel.Panel;
import trihop.engine.sweep.Workers;

/**
 * Inversion by the sweep operator (Goodnight 1979), a block K of pivots at a time: with D = M_KK⁻¹, M becomes M − M_·K D M_K·
 * outside K, M_·K D beside it and −D within it. Clearing K and putting −I in the block's own rows of M_·K makes all three
 * one product.
 */
final class BlockSweep {
    private static final int DEPTH = DenseKernels.DEPTH;
    private static final int ROWS = DenseKernels.ROWS;

    private final SymmetricMatrix matrix;
    private final Workers workers;

    /** M_·K, packed in groups of rows. */
    private final float[][] columns;

    /** −D, packed as panels of sources. */
    private final Panel[] pivots = Panel.several(DEPTH / LANES, DEPTH);

    BlockSweep(SymmetricMatrix matrix, Workers workers) {
        this.matrix = matrix;
        this.workers = workers;
        columns = new float[matrix.size / ROWS][ROWS * DEPTH];
    }

    void run() {
        DenseKernels.expect((long) matrix.size * matrix.size * matrix.size / 2);
        Workers silent = Workers.of(workers.threads());
        int blocks = Math.ceilDiv(matrix.size, DEPTH);
        for (int block = 0; block < blocks; block++) {
            int first = block * DEPTH;
            int depth = Math.min(DEPTH, matrix.size - first);
            // The block's own rows are one task, and come first, as their inversion is the longest.
            silent.run("", matrix.panels.length + 1, false, () -> task -> {
                if (task == 0) {
                    takePivots(first, depth);
                } else if ((task - 1) * LANES / DEPTH != first / DEPTH) {
                    takeRows((task - 1) * LANES, first, depth);
                }
            });
            silent.run("", matrix.panels.length, false, () -> new Update(depth));
            workers.progress().report("Inverting", block + 1, blocks);
        }
    }

    private void takeRows(int firstRow, int first, int depth) {
        for (int row = firstRow; row < firstRow + LANES; row++) {
            for (int k = 0; k < depth; k++) {
                columns[row / ROWS][row % ROWS * DEPTH + k] = matrix.get(row, first + k);
                matrix.set(row, first + k, 0);
            }
        }
    }

    private void takePivots(int first, int depth) {
        double[][] block = new double[depth][depth];
        for (int i = 0; i < depth; i++) {
            for (int k = 0; k < depth; k++) {
                block[i][k] = matrix.get(first + i, first + k);
            }
        }
        invert(block);
        for (int i = 0; i < depth; i++) {
            for (int k = 0; k < depth; k++) {
                matrix.set(first + i, first + k, 0);
                columns[(first + i) / ROWS][i % ROWS * DEPTH + k] = i == k ? -1 : 0;
                pivots[i / LANES].cells[DenseKernels.packed(k, i % LANES)] = (float) -block[i][k];
            }
        }
    }

    /** Gauss–Jordan, in place. A positive definite matrix needs no pivoting. */
    private static void invert(double[][] block) {
        for (int k = 0; k < block.length; k++) {
            double[] pivotRow = block[k];
            double pivot = pivotRow[k];
            if (!(pivot > 0)) {
                throw new RefusedException("the matrix is too near to singular for float32; raise the ridge");
            }
            pivotRow[k] = 1;
            for (int j = 0; j < block.length; j++) {
                pivotRow[j] /= pivot;
            }
            for (int i = 0; i < block.length; i++) {
                double factor = block[i][k];
                if (i != k && factor != 0) {
                    block[i][k] = 0;
                    subtract(block[i], factor, pivotRow);
                }
            }
        }
    }

    private static void subtract(double[] row, double factor, double[] other) {
        for (int j = 0; j < row.length; j++) {
            row[j] -= factor * other[j];
        }
    }

    /** Adds M_·K times the panel's own rows of −M_·K D. */
    private final class Update implements Workers.Worker {
        private final int depth;
        private final Panel piece = new Panel(LANES);
        private final Panel sources = new Panel(DEPTH);

        Update(int depth) {
            this.depth = depth;
        }

        @Override
        public void run(int panel) {
            DenseKernels kernels = DenseKernels.current();
            int firstGroup = panel * LANES / ROWS;
            for (int part = 0; part < depth / LANES; part++) {
                piece.clearFrom(0);
                for (int group = 0; group < LANES / ROWS; group++) {
                    kernels.multiplyAdd(columns[firstGroup + group], pivots[part], depth, piece, group * ROWS);
                }
                pack(part * LANES);
            }
            for (int group = firstGroup; group < columns.length; group++) {
                kernels.multiplyAdd(columns[group], sources, depth, matrix.panels[panel], (group - firstGroup) * ROWS);
            }
        }

        private void pack(int firstK) {
            for (int lane = 0; lane < LANES; lane++) {
                for (int k = 0; k < LANES; k++) {
                    sources.cells[DenseKernels.packed(firstK + k, lane)] = piece.get(lane, k);
                }
            }
        }
    }
}
