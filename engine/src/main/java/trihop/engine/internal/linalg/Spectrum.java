package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.Eigensolver.Eigenpair;
import trihop.engine.sweep.Workers;

/** The largest eigenvalues of a symmetric matrix, descending, and an eigenvector for each as a column. */
public final class Spectrum implements AutoCloseable {
    /** Eigenvalues that float32 cannot tell apart go by the order of their components. */
    private static final int COMPARED_BITS = 16;

    static final String REMEDY = "use a method that needs no dense matrix, such as l3 or learned";

    public final float[] values;
    public final DenseMatrix vectors;
    private final Arena arena;

    private Spectrum(List<Eigenpair> pairs, int order, String purpose, Workers workers) {
        values = new float[pairs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = pairs.get(i).value();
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
     * Of a dense matrix, which is built only once the job is known to fit.
     *
     * @param purpose for the message if the job is refused
     */
    public static Spectrum largest(
            Function<Arena, DenseMatrix> build, int order, int count, String purpose, Workers workers) {
        long square = DenseMatrix.bytes(order, order);
        long bytes = square + DenseMatrix.bytes(order, Math.min(count, order));
        long working = SubspaceIteration.suits(order, count) ? SubspaceIteration.bytes(order, count) : square;
        workers.memory().require(bytes + working, purpose, REMEDY);
        try (Arena scratch = reserve(bytes, purpose, workers)) {
            Eigensolver solver = new Eigensolver(purpose, scratch, workers);
            DenseMatrix matrix = build.apply(scratch);
            List<Eigenpair> pairs = solver.largest(
                    count,
                    Ascending.upTo(order),
                    () -> SymmetricOperator.of(matrix, workers),
                    copy -> copy.setColumns(matrix));
            return new Spectrum(pairs, order, purpose, workers);
        }
    }

    public static Spectrum whole(SparseMatrix matrix, String purpose, Workers workers) {
        return largest(matrix, 0, matrix.rowCount(), purpose, workers);
    }

    /**
     * Takes the connected components one by one, so that each vector is exactly 0 outside its own.
     *
     * @param lowest about the lowest eigenvalue
     */
    public static Spectrum largest(SparseMatrix matrix, double lowest, int count, String purpose, Workers workers) {
        List<int[]> components = BreadthFirst.components(matrix);
        int order = matrix.rowCount();
        long bytes = components.stream()
                .mapToLong(members -> DenseMatrix.bytes(members.length, Math.min(count, members.length)))
                .sum();
        workers.memory().require(bytes + 2 * DenseMatrix.bytes(order, Math.min(count, order)), purpose, REMEDY);
        try (Arena scratch = reserve(bytes, purpose, workers)) {
            Eigensolver solver = new Eigensolver(purpose, scratch, workers);
            List<Eigenpair> pairs = new ArrayList<>();
            int[] places = new int[order];
            for (int[] members : components) {
                for (int place = 0; place < members.length; place++) {
                    places[members[place]] = place;
                }
                Supplier<SparseMatrix> own = () -> matrix.keepRows(members, members.length, row -> places[row]);
                pairs.addAll(
                        count >= order && members.length > Lapack.SERIAL_ORDER
                                ? solver.all(own.get(), members)
                                : solver.largest(
                                        count,
                                        members,
                                        () -> SymmetricOperator.of(own.get(), lowest),
                                        block -> copyBlock(matrix, members, places, block)));
            }
            if (count >= order) {
                pairs.sort(Comparator.comparingDouble(pair -> -pair.value()));
            } else {
                double unit = Math.scalb(
                        pairs.stream().mapToDouble(Eigenpair::value).max().orElse(0) + Float.MIN_NORMAL,
                        -COMPARED_BITS);
                pairs.sort(Comparator.comparingLong(pair -> -Math.round(pair.value() / unit)));
            }

            return new Spectrum(pairs.subList(0, Math.min(count, order)), order, purpose, workers);
        }
    }

    /** Refuses, before any work, a job on all the eigenvectors of a matrix if LAPACK or the memory cannot hold it. */
    public static void requireRoom(int order, long bytes, String purpose, Workers workers) {
        Eigensolver.requireOrder(order, purpose);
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
            multiply(points[row], factors);
        }
        return points;
    }

    private static void multiply(float[] point, double[] factors) {
        for (int i = 0; i < factors.length; i++) {
            point[i] = (float) (factors[i] * point[i]);
        }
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

    /** Through a panel, so that neighbouring columns are written together. */
    private void copy(List<Eigenpair> pairs, int firstColumn) {
        Panel panel = new Panel(vectors.rows);
        float[] vector = new float[vectors.rows];
        for (int lane = 0; lane < pairs.size(); lane++) {
            Eigenpair pair = pairs.get(lane);
            pair.vectors().getColumn(pair.column(), vector);
            spread(vector, pair.members(), lane, panel);
        }
        for (int row = 0; row < vectors.rows; row++) {
            vectors.setCells(row, firstColumn, panel.cells, Panel.offset(row), pairs.size());
        }
    }

    private static void spread(float[] vector, int[] members, int lane, Panel panel) {
        for (int i = 0; i < members.length; i++) {
            panel.set(members[i], lane, vector[i]);
        }
    }

    private static void copyBlock(SparseMatrix matrix, int[] members, int[] places, LapackMatrix block) {
        for (int place = 0; place < members.length; place++) {
            int row = members[place];
            for (int entry = matrix.start(row), end = matrix.entryFrom(row, row + 1); entry < end; entry++) {
                block.set(place, places[matrix.column(entry)], matrix.value(entry));
            }
        }
    }
}
