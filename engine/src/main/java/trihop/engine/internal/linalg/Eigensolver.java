package trihop.engine.internal.linalg;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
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
                SubspaceIteration iteration =
                        new SubspaceIteration(operator.get(), count, lapack.alone(), scratch, workers);
                if (iteration.run()) {
                    LapackMatrix vectors = new LapackMatrix(arena, order, count);
                    iteration.copyTo(vectors);
                    return pairs(Arrays.copyOf(iteration.values, count), members, vectors);
                }
            }
            if (order > MAX_ORDER) {
                throw new RefusedException(
                        purpose
                                + " cannot find this network's eigenvectors in float32; use another method, such as l3 or learned");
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

    /**
     * Every eigenpair, in no order. The {@link Surplus} rows meet their partners in a tall block, which is Q R. In the basis Q
     * they shrink to the square R, and the rest of Q spans eigenvectors of 0. For HuRI that spares two thirds of the work.
     *
     * @param members what its rows stand for
     */
    List<Eigenpair> all(SparseMatrix matrix, int[] members) {
        int order = members.length;
        requireOrder(order, purpose);
        Surplus surplus = new Surplus(matrix);
        int[] partners = Ascending.of(surplus.partners);
        int[] surplusLast = IntStream.concat(
                        IntStream.range(0, order).filter(row -> !surplus.rows.get(row)), surplus.rows.stream())
                .toArray();
        int[] places = Ascending.places(surplusLast, order);
        int others = order - surplus.rows.cardinality();
        int reduced = order - surplus.size();
        LapackMatrix vectors = new LapackMatrix(arena, order, order);
        for (int place = 0; place < others; place++) {
            copyRow(matrix, surplusLast[place], places, 0, others, vectors, place);
        }
        for (int place = reduced; place < order; place++) {
            vectors.set(place, place, 1);
        }
        float[] values;
        try (Arena scratch = Spectrum.reserve(DenseMatrix.bytes(order - others, partners.length), purpose, workers)) {
            LapackMatrix block = new LapackMatrix(scratch, order - others, partners.length);
            for (int column = 0; column < partners.length; column++) {
                copyRow(matrix, partners[column], places, others, order, block, column);
            }
            float[] scales = partners.length == 0 ? new float[0] : lapack.factorise(block);
            for (int column = 0; column < partners.length; column++) {
                for (int row = 0; row <= column; row++) {
                    vectors.set(others + row, places[partners[column]], block.get(row, column));
                }
            }
            values = lapack.decompose(vectors, reduced);
            if (partners.length > 0) {
                lapack.reflect(block, scales, vectors);
            }
        }
        return pairs(
                Arrays.copyOf(values, order),
                IntStream.of(surplusLast).map(row -> members[row]).toArray(),
                vectors);
    }

    /** Copies the entries of a row whose places lie from {@code first} to {@code end}, into a column. */
    private static void copyRow(
            SparseMatrix matrix, int row, int[] places, int first, int end, LapackMatrix to, int column) {
        for (int entry = matrix.start(row); entry < matrix.end(row); entry++) {
            int place = places[matrix.column(entry)];
            if (place >= first && place < end) {
                to.set(place - first, column, matrix.value(entry));
            }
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
