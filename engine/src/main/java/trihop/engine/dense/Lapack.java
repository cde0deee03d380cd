package trihop.engine.dense;

import static org.bytedeco.openblas.global.openblas.LAPACKE_spotrf;
import static org.bytedeco.openblas.global.openblas.LAPACKE_spotri;
import static org.bytedeco.openblas.global.openblas.LAPACKE_ssyevd;
import static org.bytedeco.openblas.global.openblas.LAPACKE_ssyevr;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasColMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_saxpy;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;

import java.lang.foreign.Arena;
import java.util.function.IntSupplier;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas;
import org.bytedeco.openblas.presets.openblas_nolapack;
import trihop.engine.RefusedException;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.sweep.AvailableMemory;
import trihop.engine.sweep.Workers;

/**
 * The calls into OpenBLAS, which is loaded by the first of them. Symmetric matrices are given by their lower triangle. Above
 * {@value #SERIAL_ORDER} rows OpenBLAS uses the workers' threads, and their number then moves the last digits.
 */
public final class Lapack {
    /** The workspace of ssyevd, 2n², is counted in an int. */
    public static final int MAX_ORDER = 32_000;

    private static final int SERIAL_ORDER = 512;
    private static final int COLUMNS_PER_CALL = 512;
    private static final byte LOWER = 'L';
    private static final byte WITH_VECTORS = 'V';

    private final int threads;

    public Lapack(Workers workers) {
        // OpenBLAS's threads spin while they wait, so more of them than cores would starve each other.
        threads = Math.min(workers.threads(), Runtime.getRuntime().availableProcessors());
        try {
            Loader.load(openblas.class);
        } catch (LinkageError e) {
            throw new RefusedException(
                    "cannot load LAPACK; build trihop with -Dlapack.platform=" + Loader.getPlatform() + " ("
                            + e.getMessage() + ")",
                    e);
        }
    }

    /** Refuses a job on dense matrices of this order that LAPACK or the memory cannot hold. */
    public static void requireRoom(int order, long bytes, String purpose) {
        String remedy = "use a method that needs no dense matrix, such as l3 or learned";
        if (order > MAX_ORDER) {
            throw new RefusedException(purpose + " needs the eigenvectors of " + order + " proteins, but the limit is "
                    + MAX_ORDER + "; " + remedy);
        }
        AvailableMemory.here().require(bytes, purpose, remedy);
    }

    /** Replaces a symmetric matrix by its eigenvectors, and returns the eigenvalues, ascending. */
    float[] decompose(Matrix matrix) {
        int n = matrix.rows;
        try (FloatPointer values = new FloatPointer(n)) {
            call(n, () -> LAPACKE_ssyevd(CblasColMajor, WITH_VECTORS, LOWER, n, at(matrix, 0, 0), n, values));
            return first(n, values);
        }
    }

    /**
     * Fills {@code vectors} with those of the largest eigenvalues, and returns these, ascending. Spoils the matrix. It may find
     * fewer if the last one is among many that are equal.
     */
    float[] decomposeLargest(Matrix matrix, Matrix vectors) {
        int n = matrix.rows;
        try (FloatPointer values = new FloatPointer(n);
                IntPointer found = new IntPointer(1L);
                IntPointer supports = new IntPointer(2L * n)) {
            call(
                    n,
                    () -> LAPACKE_ssyevr(
                            CblasColMajor,
                            WITH_VECTORS,
                            (byte) 'I',
                            LOWER,
                            n,
                            at(matrix, 0, 0),
                            n,
                            0,
                            0,
                            n - vectors.columns + 1,
                            n,
                            0,
                            found,
                            values,
                            at(vectors, 0, 0),
                            n,
                            supports));
            return first(found.get(), values);
        }
    }

    /** Replaces a positive definite matrix by its whole inverse. */
    public void invert(Matrix matrix) {
        int n = matrix.rows;
        call(n, () -> LAPACKE_spotrf(CblasColMajor, LOWER, n, at(matrix, 0, 0), n));
        call(n, () -> LAPACKE_spotri(CblasColMajor, LOWER, n, at(matrix, 0, 0), n));
        matrix.mirror();
    }

    /** The lower triangle of out = left × rightᵀ, for a product that is symmetric. */
    public void multiplySymmetric(Matrix left, Matrix right, Matrix out) {
        int n = out.rows;
        for (int next = 0; next < n; next += COLUMNS_PER_CALL) {
            int first = next;
            run(
                    n,
                    () -> cblas_sgemm(
                            CblasColMajor,
                            CblasNoTrans,
                            CblasTrans,
                            n - first,
                            Math.min(COLUMNS_PER_CALL, n - first),
                            left.columns,
                            1,
                            at(left, first, 0),
                            n,
                            at(right, first, 0),
                            n,
                            0,
                            at(out, first, first),
                            n));
        }
    }

    /** Replaces a matrix by its projection on orthonormal columns. */
    public void project(Matrix matrix, Matrix basis) {
        int n = matrix.rows;
        int count = basis.columns;
        try (Arena arena = Arena.ofConfined()) {
            FloatPointer inner = at(new Matrix(arena, count, matrix.columns), 0, 0);
            run(count, () -> {
                cblas_sgemm(
                        CblasColMajor,
                        CblasTrans,
                        CblasNoTrans,
                        count,
                        matrix.columns,
                        n,
                        1,
                        at(basis, 0, 0),
                        n,
                        at(matrix, 0, 0),
                        n,
                        0,
                        inner,
                        count);
                cblas_sgemm(
                        CblasColMajor,
                        CblasNoTrans,
                        CblasNoTrans,
                        n,
                        matrix.columns,
                        count,
                        1,
                        at(basis, 0, 0),
                        n,
                        inner,
                        count,
                        0,
                        at(matrix, 0, 0),
                        n);
            });
        }
    }

    /** Sets out = dense × sparseᵀ. */
    public void multiply(Matrix dense, SparseMatrix sparse, Matrix out) {
        float[] zeros = new float[out.rows];
        run(0, () -> {
            for (int column = 0; column < out.columns; column++) {
                out.setColumn(column, zeros);
                for (int entry = sparse.offsets[column]; entry < sparse.offsets[column + 1]; entry++) {
                    cblas_saxpy(
                            out.rows,
                            sparse.values[entry],
                            at(dense, 0, sparse.columns[entry]),
                            1,
                            at(out, 0, column),
                            1);
                }
            }
        });
    }

    private void call(int order, IntSupplier routine) {
        run(order, () -> {
            int status = order == 0 ? 0 : routine.getAsInt();
            if (status != 0) {
                throw new RefusedException(
                        "LAPACK could not factorise a matrix of order " + order + " (status " + status + ")");
            }
        });
    }

    private void run(int order, Runnable routine) {
        LapackLock.run(() -> {
            openblas_nolapack.blas_set_num_threads(order > SERIAL_ORDER ? threads : 1);
            routine.run();
        });
    }

    private static float[] first(int count, FloatPointer values) {
        float[] copy = new float[count];
        values.get(copy);
        return copy;
    }

    private static FloatPointer at(Matrix matrix, int row, int column) {
        return new FloatPointer() {
            {
                address = matrix.address(row, column);
            }
        };
    }
}
