package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.Panel.LANES;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.sweep.Workers;

/** The largest eigenvalues of a symmetric matrix, descending, and an eigenvector for each as a column. */
public final class Spectrum implements AutoCloseable {
    /** The workspace of LAPACK's ssyevd, 2n², is counted in an int. */
    private static final int MAX_ORDER = 32_000;
    /** Eigenvalues that float32 cannot tell apart go by the order of their components. */
    private static final int COMPARED_BITS = 16;

    static final String REMEDY = "use a method that needs no dense matrix, such as l3 or learned";

    public final float[] values;
    public final DenseMatrix vectors;
    private final Arena arena;

    private record Eigenpair(float value, IntList members, LapackMatrix vectors, int column) {}

    private Spectrum(List<Eigenpair> pairs, int order, String purpose, Workers workers) {
        values = new float[pairs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = pairs.get(i).value;
        }
        arena = reserve(DenseMatrix.bytes(order, values.length), purpose, workers);
        try {
            vectors = new DenseMatrix(arena, order, values.length, workers);
            workers.silent().inRuns("", values.length, LANES, (from, to) -> copy(pairs.subList(from, to), from));
        } catch (RuntimeException | Error e) {
            arena.close();
            throw e;
        }
    }

    /**
     * Of a dense matrix.
     *
     * @param fill writes the lower triangle; it may be asked twice, since LAPACK overwrites it
     * @param purpose for the message if the job is refused
     */
    public static Spectrum largest(Consumer<LapackMatrix> fill, int order, int count, String purpose, Workers workers) {
        requireOrder(order, purpose);
        try (Arena scratch = reserve(DenseMatrix.bytes(order, order + count), purpose, workers)) {
            return new Spectrum(
                    decompose(fill, Ascending.upTo(order), count, lapack(purpose, workers), scratch),
                    order,
                    purpose,
                    workers);
        }
    }

    /** Takes the connected components one by one, so that each vector is exactly 0 outside its own. */
    public static Spectrum largest(SparseMatrix matrix, int count, String purpose, Workers workers) {
        List<int[]> components = BreadthFirst.components(matrix);
        int order = matrix.rowCount();
        requireOrder(
                components.stream().mapToInt(members -> members.length).max().orElse(0), purpose);
        long squares = components.stream()
                .mapToLong(members -> DenseMatrix.bytes(members.length, members.length))
                .sum();
        long wanted = DenseMatrix.bytes(order, Math.min(count, order));
        workers.memory().require(squares + 2 * wanted, purpose, REMEDY);
        Lapack lapack = lapack(purpose, workers);
        try (Arena scratch = reserve(squares + (count < order ? wanted : 0), purpose, workers)) {
            List<Eigenpair> pairs = new ArrayList<>();
            int[] places = new int[order];
            for (int[] members : components) {
                pairs.addAll(
                        decompose(block -> copyBlock(matrix, members, places, block), members, count, lapack, scratch));
            }
            if (count >= order) {
                pairs.sort(Comparator.comparingDouble(pair -> -pair.value));
            } else {
                double unit = Math.scalb(
                        pairs.stream().mapToDouble(Eigenpair::value).max().orElse(0) + Float.MIN_NORMAL,
                        -COMPARED_BITS);
                pairs.sort(Comparator.comparingLong(pair -> -Math.round(pair.value / unit)));
            }

            return new Spectrum(pairs.subList(0, Math.min(count, order)), order, purpose, workers);
        }
    }

    /** Refuses, before any work, a job on all the eigenvectors of a matrix if LAPACK or the memory cannot hold it. */
    public static void requireRoom(int order, long bytes, String purpose, Workers workers) {
        requireOrder(order, purpose);
        workers.memory().require(bytes, purpose, REMEDY);
    }

    /** An arena for a job's dense matrices. */
    public static Arena reserve(long bytes, String purpose, Workers workers) {
        return workers.memory().reserve(bytes, purpose, REMEDY);
    }

    /** A point for each row: its entries of the eigenvectors, each times a function of the eigenvalue. */
    public float[][] points(DoubleUnaryOperator scale) {
        float[][] points = new float[vectors.rows][values.length];
        double[] factors = IntStream.range(0, values.length)
                .mapToDouble(i -> scale.applyAsDouble(values[i]))
                .toArray();
        for (int row = 0; row < points.length; row++) {
            vectors.getRow(row, points[row]);
            for (int i = 0; i < factors.length; i++) {
                points[row][i] = (float) (factors[i] * points[row][i]);
            }
        }
        return points;
    }

    /** Gives the lower triangle of this function of the matrix. {@code scratch} has the shape of the vectors. */
    public void compose(DoubleUnaryOperator function, DenseMatrix scratch, Workers workers, Products.Sink sink) {
        scratch.scaleColumns(vectors, i -> function.applyAsDouble(values[i]));
        Products.lowerTriangle(scratch, vectors, workers, sink);
    }

    @Override
    public void close() {
        arena.close();
    }

    /** Row by row, so that neighbouring columns are written together. */
    private void copy(List<Eigenpair> pairs, int firstColumn) {
        int longest = pairs.stream().mapToInt(pair -> pair.members.size()).max().orElse(0);
        for (int row = 0; row < longest; row++) {
            for (int i = 0; i < pairs.size(); i++) {
                Eigenpair pair = pairs.get(i);

                if (row < pair.members.size()) {
                    vectors.set(pair.members.getInt(row), firstColumn + i, pair.vectors.get(row, pair.column));
                }
            }
        }
    }

    private static void requireOrder(int order, String purpose) {
        if (order > MAX_ORDER) {
            throw new RefusedException(purpose + " needs the eigenvectors of " + order + " proteins, but the limit is "
                    + MAX_ORDER + "; " + REMEDY);
        }
    }

    private static Lapack lapack(String purpose, Workers workers) {
        try {
            return new Lapack(workers);
        } catch (LinkageError e) {
            throw new RefusedException(
                    purpose
                            + " needs OpenBLAS for this platform, from the optional dependency org.bytedeco:openblas-platform ("
                            + e + ")",
                    e);
        }
    }

    private static void copyBlock(SparseMatrix matrix, int[] members, int[] places, LapackMatrix block) {
        for (int place = 0; place < members.length; place++) {
            int row = members[place];
            places[row] = place;
            for (int entry = matrix.start(row), end = matrix.entryFrom(row, row + 1); entry < end; entry++) {
                block.set(place, places[matrix.column(entry)], matrix.value(entry));
            }
        }
    }

    private static List<Eigenpair> decompose(
            Consumer<LapackMatrix> fill, int[] members, int count, Lapack lapack, Arena arena) {
        LapackMatrix matrix = new LapackMatrix(arena, members.length, members.length);
        if (count < members.length) {
            fill.accept(matrix);
            LapackMatrix vectors = new LapackMatrix(arena, members.length, count);
            float[] values = lapack.decomposeLargest(matrix, vectors);
            if (values.length == count) {
                return descending(values, members, vectors);
            }
            matrix.clear();
        }
        fill.accept(matrix);
        return descending(lapack.decompose(matrix), members, matrix).subList(0, Math.min(count, members.length));
    }

    private static List<Eigenpair> descending(float[] values, int[] members, LapackMatrix vectors) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> new Eigenpair(values[i], IntArrayList.wrap(members), vectors, i))
                .toList()
                .reversed();
    }
}
