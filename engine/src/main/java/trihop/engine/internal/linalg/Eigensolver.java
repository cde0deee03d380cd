package trihop.engine.internal.linalg;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;
import trihop.engine.sweep.Workers;

/** Finds the largest eigenvalues of one matrix at a time: by iteration if few are wanted of many, and otherwise by LAPACK. */
final class Eigensolver {
    /** The workspace of LAPACK's ssyevd, 2n², is counted in an int. */
    private static final int MAX_ORDER = 32_000;

    /** Its vector is a column, with a row for each member. */
    @SuppressWarnings("ArrayRecordComponent")
    record Eigenpair(float value, int[] members, LapackMatrix vectors, int column) {}

    private final String purpose;
    private final Arena arena;
    private final Workers workers;
    private final Lapack lapack;

    /** @param arena gets the vectors */
    Eigensolver(String purpose, Arena arena, Workers workers) {
        this.purpose = purpose;
        this.arena = arena;
        this.workers = workers;
        try {
            lapack = new Lapack(workers);
        } catch (LinkageError e) {
            throw new RefusedException(
                    purpose
                            + " needs OpenBLAS for this platform, from the optional dependency org.bytedeco:openblas-platform ("
                            + e + ")",
                    e);
        }
    }

    /** Refuses a matrix that is too large to decompose whole. */
    static void requireOrder(int order, String purpose) {
        if (order > MAX_ORDER) {
            throw new RefusedException(purpose + " needs the eigenvectors of " + order + " proteins, but the limit is "
                    + MAX_ORDER + "; " + Spectrum.REMEDY);
        }
    }

    /**
     * Descending.
     *
     * @param operator is asked for only if the matrix is large
     * @param fill writes the lower triangle; it may be asked twice, since LAPACK overwrites it
     */
    List<Eigenpair> largest(
            int count, int[] members, Supplier<SymmetricOperator> operator, Consumer<LapackMatrix> fill) {
        int order = members.length;
        if (SubspaceIteration.suits(order, count)) {
            try (Arena scratch = Spectrum.reserve(SubspaceIteration.bytes(order, count), purpose, workers)) {
                SubspaceIteration iteration = new SubspaceIteration(operator.get(), count, lapack, scratch, workers);
                if (iteration.run()) {
                    LapackMatrix vectors = new LapackMatrix(arena, order, count);
                    iteration.copyTo(vectors);
                    return pairs(Arrays.copyOf(iteration.values, count), members, vectors);
                }
            }
        }
        requireOrder(order, purpose);
        if (count >= order) {
            LapackMatrix matrix = new LapackMatrix(arena, order, order);
            fill.accept(matrix);
            return pairs(lapack.decompose(matrix), members, matrix).reversed();
        }
        try (Arena scratch = Spectrum.reserve(DenseMatrix.bytes(order, order), purpose, workers)) {
            return fewByLapack(count, members, fill, new LapackMatrix(scratch, order, order));
        }
    }

    private List<Eigenpair> fewByLapack(int count, int[] members, Consumer<LapackMatrix> fill, LapackMatrix matrix) {
        LapackMatrix vectors = new LapackMatrix(arena, members.length, count);
        fill.accept(matrix);
        float[] values = lapack.decomposeLargest(matrix, vectors);
        if (values.length < count) {
            matrix.clear();
            fill.accept(matrix);
            int first = members.length - count;
            values = Arrays.copyOfRange(lapack.decompose(matrix), first, members.length);
            float[] vector = new float[members.length];
            for (int column = 0; column < count; column++) {
                matrix.getColumn(first + column, vector);
                vectors.setColumn(column, vector);
            }
        }
        return pairs(values, members, vectors).reversed();
    }

    private static List<Eigenpair> pairs(float[] values, int[] members, LapackMatrix vectors) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> new Eigenpair(values[i], members, vectors, i))
                .toList();
    }
}
