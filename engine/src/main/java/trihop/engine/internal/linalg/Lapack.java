package trihop.engine.internal.linalg;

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
        // OpenBLAS's threads spin while they wait, so more of them than cores would starve each other.
        threads = Math.min(workers.threads(), Runtime.getRuntime().availableProcessors());
        memory = workers.memory();
        Loader.load(openblas.class);
    }

    /** Replaces a symmetric matrix by its eigenvectors, and returns the eigenvalues, ascending. */
    float[] decompose(LapackMatrix matrix) {
        int n = matrix.rows;
        // LAPACKE allocates a workspace of two such matrices.
        try (Arena _ = memory.reserve(
                        2 * DenseMatrix.bytes(n, n), "decomposing a matrix of order " + n, Spectrum.REMEDY);
                FloatPointer values = new FloatPointer(n)) {
            call(n, () -> LAPACKE_ssyevd(CblasColMajor, WITH_VECTORS, LOWER, n, pointer(matrix), n, values));
            return first(n, values);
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
        return new FloatPointer() {
            {
                address = matrix.address();
            }
        };
    }
}
