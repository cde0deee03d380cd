package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.Panel.LANES;

import trihop.engine.internal.kernel.DenseKernels;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.sweep.Workers;

/**
 * Inversion by the sweep operator (Goodnight 1979), a block K of pivots at a time: with D = M_KK⁻¹, M becomes M − M_·K D M_K·
 * outside K, M_·K D beside it and −D within it. Clearing K and putting −I in the block's own rows of M_·K makes all three one
 * product. That is taken as W Wᵀ, with W = M_·K L⁻ᵀ and L the block's Cholesky factor, since D itself would cancel too much.
 */
final class BlockInverse {
    private static final int DEPTH = DenseKernels.DEPTH;
    private static final int ROWS = DenseKernels.ROWS;

    private final SymmetricMatrix matrix;
    private final Workers workers;

    /** M_·K and then W, packed in groups of rows. */
    private final float[][] columns;

    /** L⁻ᵀ, packed as panels of sources. */
    private final Panel[] pivots = Panel.several(DEPTH / LANES, DEPTH);

    BlockInverse(SymmetricMatrix matrix, Workers workers) {
        this.matrix = matrix;
        this.workers = workers;
        columns = new float[matrix.size / ROWS][ROWS * DEPTH];
    }

    void run() {
        Workers silent = workers.silent();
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
            silent.run("", matrix.panels.length, false, () -> panel -> whiten(panel, depth));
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
        double[][] factor = Cholesky.inverseFactor(block);
        for (int i = 0; i < depth; i++) {
            for (int k = 0; k < depth; k++) {
                matrix.set(first + i, first + k, 0);
                columns[(first + i) / ROWS][i % ROWS * DEPTH + k] = i == k ? -1 : 0;
                pivots[i / LANES].cells[DenseKernels.packed(k, i % LANES)] = (float) factor[i][k];
            }
        }
    }

    /** Turns a panel's own rows of M_·K into those of W. */
    private void whiten(int panel, int depth) {
        Panel piece = new Panel(ROWS);
        for (int group = panel * LANES / ROWS; group < (panel + 1) * LANES / ROWS; group++) {
            // From the last part back, since L⁻ᵀ is triangular and a part reads only the columns up to its own.
            for (int part = depth / LANES - 1; part >= 0; part--) {
                piece.clearFrom(0);
                DenseKernels.current().multiplyAdd(columns[group], pivots[part], (part + 1) * LANES, piece, 0);
                for (int row = 0; row < ROWS; row++) {
                    System.arraycopy(piece.cells, Panel.offset(row), columns[group], row * DEPTH + part * LANES, LANES);
                }
            }
        }
    }

    /** Subtracts W times the panel's own rows of W. */
    private final class Update implements Workers.Worker {
        private final int depth;
        private final Panel sources = new Panel(DEPTH);

        Update(int depth) {
            this.depth = depth;
        }

        @Override
        public void run(int panel) {
            int firstGroup = panel * LANES / ROWS;
            for (int lane = 0; lane < LANES; lane++) {
                for (int k = 0; k < depth; k++) {
                    sources.cells[DenseKernels.packed(k, lane)] =
                            -columns[firstGroup + lane / ROWS][lane % ROWS * DEPTH + k];
                }
            }
            DenseKernels kernels = DenseKernels.current();
            for (int group = firstGroup; group < columns.length; group++) {
                kernels.multiplyAdd(columns[group], sources, depth, matrix.panels[panel], (group - firstGroup) * ROWS);
            }
        }
    }
}
