package trihop.engine.internal.method.factors;

import java.lang.foreign.Arena;
import java.util.Arrays;
import trihop.engine.internal.kernel.DenseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.linalg.Products;
import trihop.engine.internal.linalg.Spectrum;
import trihop.engine.internal.method.DotProducts;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.sweep.Workers;

/**
 * The first-order change in a matrix when ΔA is added and its eigenvectors are held fixed (Lü et al. 2015): Σ V Vᵀ ΔA V Vᵀ over
 * its eigenspaces V. That is ΔA diagonalised within each. The matrix itself adds nothing outside its edges, and is left out.
 */
public final class Perturbation {
    /** Eigenvalues closer than this share of the largest are one repeated eigenvalue, as far as float32 can tell. */
    private static final double REPEATED = 1e-6;
    /** Small eigenspaces share a product, until it has this many vectors. */
    private static final int VECTORS_PER_PRODUCT = 128;

    private Perturbation() {}

    /** The scorer of a matrix under a change. {@code purpose} is for the message if the job is refused. */
    public static Scorer of(SparseMatrix matrix, SparseMatrix change, String purpose, Workers workers) {
        int n = matrix.rowCount();
        Spectrum spectrum = Spectrum.whole(matrix, purpose, workers);
        return Scorer.holding(spectrum::close, () -> {
            Arena arena = Spectrum.reserve(DenseMatrix.bytes(n, n), purpose, workers);
            return Scorer.holding(arena::close, () -> {
                DenseMatrix projected = new DenseMatrix(arena, n, n, workers);
                int[] spaces = eigenspaces(spectrum.values);
                for (int first = 0, end; first < n; first = end) {
                    end = Math.min(n, first + VECTORS_PER_PRODUCT);
                    while (end < n && spaces[end] == spaces[end - 1]) {
                        end++;
                    }
                    try (Arena scratch =
                            Spectrum.reserve(DenseMatrix.bytes(end - first, 2 * n + end - first), purpose, workers)) {
                        project(
                                spectrum.vectors,
                                first,
                                Arrays.copyOfRange(spaces, first, end),
                                change,
                                scratch,
                                workers,
                                projected);
                    }
                }
                return Scorer.of(new DotProducts(projected, spectrum.vectors));
            });
        });
    }

    /** For each of the descending eigenvalues, the number of its eigenspace. */
    private static int[] eigenspaces(float[] values) {
        int[] spaces = new int[values.length];
        for (int i = 1; i < values.length; i++) {
            spaces[i] = spaces[i - 1] + (values[i - 1] - values[i] <= REPEATED * values[0] ? 0 : 1);
        }
        return spaces;
    }

    /** Sets the columns of some whole eigenspaces, from {@code first} on, to V Vᵀ ΔA V. */
    private static void project(
            DenseMatrix vectors,
            int first,
            int[] spaces,
            SparseMatrix change,
            Arena scratch,
            Workers workers,
            DenseMatrix out) {
        int n = vectors.rows;
        int count = spaces.length;
        DenseMatrix inner = new DenseMatrix(scratch, count, count, workers);
        try (Arena arena = Arena.ofShared()) {
            DenseMatrix transposed = new DenseMatrix(arena, count, n, workers);
            copy(vectors, first, count, workers, (x, i, value) -> transposed.set(i, x, value));
            DenseMatrix moved = new DenseMatrix(arena, count, n, workers);
            Products.multiply(transposed, change, workers, moved);
            Products.multiply(transposed, moved, workers, (row, column, cells, at, length) -> {
                for (int i = 0; i < length; i++) {
                    inner.set(row, column + i, spaces[row] == spaces[column + i] ? cells[at + i] : 0);
                }
            });
        }
        DenseMatrix part = new DenseMatrix(scratch, n, count, workers);
        copy(vectors, first, count, workers, part::set);
        Products.multiply(
                part,
                inner,
                workers,
                (row, column, cells, at, length) -> out.setCells(row, first + column, cells, at, length));
    }

    @FunctionalInterface
    private interface Cells {
        void set(int protein, int vector, float value);
    }

    private static void copy(DenseMatrix vectors, int first, int count, Workers workers, Cells to) {
        workers.inRuns("", vectors.rows, DenseKernels.DEPTH, (from, end) -> {
            for (int x = from; x < end; x++) {
                for (int i = 0; i < count; i++) {
                    to.set(x, i, vectors.get(x, first + i));
                }
            }
        });
    }
}
