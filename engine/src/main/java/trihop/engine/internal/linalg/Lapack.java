package trihop.engine.internal.linalg;

import static org.bytedeco.openblas.global.openblas.LAPACKE_sgeqrf;
import static org.bytedeco.openblas.global.openblas.LAPACKE_sormqr;
import static org.bytedeco.openblas.global.openblas.LAPACKE_ssyevd;
import static org.bytedeco.openblas.global.openblas.LAPACKE_ssyevr;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasColMajor;

import java.lang.foreign.Arena;
import java.util.function.IntSupplier;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas;
import org.bytedeco.openblas.presets.openblas_nolapack;
import trihop.engine.RefusedException;
import trihop.engine.internal.runtime.MemoryBudget;
import trihop.engine.sweep.Workers;

/**
 * The calls into OpenBLAS, which is an optional dependency. Symmetric matrices are given by their lower triangle. Above
 * {@value #SERIAL_ORDER} rows OpenBLAS uses the workers' threads, and their number then moves the last digits.
 */
final class Lapack {

    static final int SERIAL_ORDER = 512;

    private static final byte LOWER = 'L';
    private static final byte WITH_VECTORS = 'V';

    private final int threads;
    private final MemoryBudget memory;

    /** Throws {@link LinkageError} if OpenBLAS is missing. */
    Lapack(Workers workers) {
        Loader.load(openblas.class);
        // OpenBLAS's threads spin while they wait, so more of them than cores would starve each other. A JVM option may
        // overstate the cores.
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), Loader.totalProcessors());
        threads = Math.clamp(cores, 1, workers.threads());
        memory = workers.memory();
    }

    /** The same library on one thread, whose results do not depend on the workers. */
    Lapack alone() {
        return new Lapack(1, memory);
    }

    private Lapack(int threads, MemoryBudget memory) {
        this.threads = threads;
        this.memory = memory;
    }

    /** Replaces a symmetric matrix by its eigenvectors, and returns the eigenvalues, ascending. */
    float[] decompose(LapackMatrix matrix) {
        return decompose(matrix, matrix.rows);
    }

    /** The same for its first {@code n} rows and columns. */
    float[] decompose(LapackMatrix matrix, int n) {
        // LAPACKE allocates a workspace of two such matrices.
        try (Arena _ = memory.reserve(
                        2 * DenseMatrix.bytes(n, n), "decomposing a matrix of order " + n, Spectrum.REMEDY);
                FloatPointer values = new FloatPointer(n)) {
            call(n, () -> LAPACKE_ssyevd(CblasColMajor, WITH_VECTORS, LOWER, n, pointer(matrix), matrix.rows, values));
            return first(n, values);
        }
    }

    /** Replaces a tall matrix by its factors Q R: R in the upper triangle, and Q as reflections, whose scales it returns. */
    float[] factorise(LapackMatrix matrix) {
        try (FloatPointer scales = new FloatPointer(matrix.columns)) {
            call(
                    matrix.rows,
                    () -> LAPACKE_sgeqrf(
                            CblasColMajor, matrix.rows, matrix.columns, pointer(matrix), matrix.rows, scales));
            return first(matrix.columns, scales);
        }
    }

    /** Multiplies the last rows of a matrix by the Q that {@link #factorise} has left. */
    void reflect(LapackMatrix factors, float[] scales, LapackMatrix matrix) {
        try (FloatPointer own = new FloatPointer(scales)) {
            call(
                    factors.rows,
                    () -> LAPACKE_sormqr(
                            CblasColMajor,
                            (byte) 'L',
                            (byte) 'N',
                            factors.rows,
                            matrix.columns,
                            factors.columns,
                            pointer(factors),
                            factors.rows,
                            own,
                            pointer(matrix, matrix.rows - factors.rows),
                            matrix.rows));
        }
    }

    /**
     * Fills {@code vectors} with those of the largest eigenvalues, and returns these, ascending. Spoils the matrix. It may find
     * fewer if the last one is among many that are equal.
     */
    float[] decomposeLargest(LapackMatrix matrix, LapackMatrix vectors) {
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
                            pointer(matrix),
                            n,
                            0,
                            0,
                            n - vectors.columns + 1,
                            n,
                            0,
                            found,
                            values,
                            pointer(vectors),
                            n,
                            supports));
            return first(found.get(), values);
        }
    }

    private void call(int order, IntSupplier routine) {
        LapackLock.run(() -> {
            openblas_nolapack.blas_set_num_threads(order > SERIAL_ORDER ? threads : 1);
            int status = order == 0 ? 0 : routine.getAsInt();
            if (status != 0) {
                throw new RefusedException(
                        "LAPACK could not factorise a matrix of order " + order + " (status " + status + ")");
            }
        });
    }

    private static float[] first(int count, FloatPointer values) {
        float[] copy = new float[count];
        values.get(copy);
        return copy;
    }

    private static FloatPointer pointer(LapackMatrix matrix) {
        return pointer(matrix, 0);
    }

    private static FloatPointer pointer(LapackMatrix matrix, int firstRow) {
        return new FloatPointer() {
            {
                address = matrix.address(firstRow);
            }
        };
    }
}
