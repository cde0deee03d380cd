package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.Panel.LANES;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.sweep.Workers;

/**
 * The largest eigenvalues of a large symmetric matrix and their vectors, by Chebyshev-filtered subspace iteration (Zhou et al.
 * 2006). A block of somewhat more vectors than are wanted is filtered, and then turned into the best eigenvectors within its span.
 * A block finds a repeated eigenvalue as often as it occurs, which a single Lanczos vector does not. The memory is linear, and
 * no bit depends on the threads.
 */
final class SubspaceIteration {
    private static final int MAX_ROUNDS = 100;
    /** Progress is a fall of the residual to this share of what it was at the last progress. */
    private static final double PROGRESS = 0.7;
    /** Rounds in a row without progress. */
    private static final int MAX_STALLED = 12;
    /** Each try makes the vectors about a thousand times more distinct. */
    private static final int MAX_TRIES = 8;
    /** A vector is done if its residual is below this share of its eigenvalue, plus the next one's of the largest. */
    private static final double TOLERANCE = 3e-6;

    private static final double ROUNDING = 6e-7;
    /** A residual within this many times the tolerance may be all that float32 can reach. */
    private static final double NEARLY_DONE = 10;
    /** Vectors whose Gram matrix has a larger condition number are made orthonormal before anything is read from them. */
    private static final double MAX_CONDITION = 1e3;

    /** Estimates of the largest eigenvalues, descending. */
    float[] values;

    private final SymmetricOperator matrix;
    private final int wanted;
    private final int size;
    private final Lapack lapack;
    private final Workers workers;
    /** For each panel of vectors: those, their product with the matrix, and a spare. */
    private final Panel[][] panels;
    // The filtered vectors and their products again, as the dense products need them.
    private final DenseMatrix vectors;
    private final DenseMatrix products;
    private final DenseMatrix transposed;
    private final DenseMatrix turn;
    private final LapackMatrix small;
    private final Queue<float[][]> idleRows = new ConcurrentLinkedQueue<>();

    /** @param arena has room for {@link #bytes} */
    SubspaceIteration(SymmetricOperator matrix, int wanted, Lapack lapack, Arena arena, Workers workers) {
        this.matrix = matrix;
        this.wanted = wanted;
        this.lapack = lapack;
        this.workers = workers;
        size = blockSize(wanted);
        values = new float[size];
        panels = new Panel[size / LANES][];
        vectors = new DenseMatrix(arena, size, matrix.order(), workers.silent());
        products = new DenseMatrix(arena, size, matrix.order(), workers.silent());
        transposed = new DenseMatrix(arena, matrix.order(), size, workers.silent());
        turn = new DenseMatrix(arena, size, size, workers.silent());
        small = new LapackMatrix(arena, size, size);
    }

    /** Whether it is quicker than decomposing the whole matrix. */
    static boolean suits(int order, int wanted) {
        return order > Lapack.SERIAL_ORDER && order > 3 * blockSize(wanted);
    }

    static long bytes(int order, int wanted) {
        int size = blockSize(wanted);
        return 7 * DenseMatrix.bytes(order, size) + 6 * DenseMatrix.bytes(size, size);
    }

    private static int blockSize(int wanted) {
        return Math.ceilDiv(wanted + Math.max(LANES / 2, wanted / 4), LANES) * LANES;
    }

    /** Returns whether the wanted vectors have converged. */
    boolean run() {
        startAtRandom();
        ChebyshevFilter identity = ChebyshevFilter.identity(matrix.guessOfLowest());
        ChebyshevFilter filter = identity;
        double bestExcess = Double.POSITIVE_INFINITY;
        multiply();
        for (int round = 0, stalled = 0; round < MAX_ROUNDS && stalled < MAX_STALLED; round++) {
            for (int tries = 1; !filterAndTurn(tries == 1 ? filter : identity); tries++) {
                if (tries == MAX_TRIES) {
                    return false;
                }
                multiply();
            }
            double excess = excessResidual(multiply());
            stalled = excess < PROGRESS * bestExcess ? 0 : stalled + 1;
            bestExcess = stalled == 0 ? excess : bestExcess;
            if (excess <= 1 || (stalled >= 2 && excess < NEARLY_DONE)) {
                return true;
            }
            workers.progress()
                    .report("Finding eigenvectors", (int) (100 * Math.max(0, 1 - Math.log10(bestExcess) / 6)), 100);
            filter = filter.next(values, wanted, 4 * excess, round);
        }
        return false;
    }

    /** Writes the first vectors to the columns. */
    void copyTo(LapackMatrix columns) {
        forEachPanel(panel -> withRows(rows -> {
            panels[panel][0].getLanes(rows);
            for (int lane = 0; lane < Math.min(LANES, columns.columns - panel * LANES); lane++) {
                columns.setColumn(panel * LANES + lane, rows[lane]);
            }
        }));
    }

    private void startAtRandom() {
        forEachPanel(panel -> {
            panels[panel] = Panel.several(3, matrix.order());
            SplittableRandom random = new SplittableRandom(panel);
            for (int row = 0; row < matrix.order(); row++) {
                fillRow(panels[panel][0].cells, Panel.offset(row), random.nextLong());
            }
        });
    }

    /** With −3, −1, 1 or 3 in each lane. */
    private static void fillRow(float[] cells, int first, long bits) {
        for (int lane = 0; lane < LANES; lane++) {
            cells[first + lane] = (float) (2 * ((int) (bits >>> (2 * lane)) & 3) - 3);
        }
    }

    /** Sets the products, and returns each vector's squared residual. */
    private double[] multiply() {
        double[] squares = new double[size];
        forEachPanel(panel -> {
            matrix.multiply(panels[panel][0], panels[panel][1]);
            float[] own = Arrays.copyOfRange(values, panel * LANES, (panel + 1) * LANES);
            float[] sums = new float[LANES];
            for (int row = 0; row < matrix.order(); row++) {
                addSquares(panels[panel][1].cells, panels[panel][0].cells, Panel.offset(row), own, sums);
            }
            for (int lane = 0; lane < LANES; lane++) {
                squares[panel * LANES + lane] = sums[lane];
            }
        });
        return squares;
    }

    private static void addSquares(float[] products, float[] vectors, int first, float[] values, float[] sums) {
        for (int lane = 0; lane < LANES; lane++) {
            float residual = products[first + lane] - values[lane] * vectors[first + lane];
            sums[lane] += residual * residual;
        }
    }

    /** The largest residual of a wanted vector, over what is tolerated. */
    private double excessResidual(double[] squares) {
        double noise = ROUNDING * Math.max(Math.abs(values[0]), Math.abs(values[size - 1])) + Float.MIN_NORMAL;
        double excess = 0;
        for (int i = 0; i < wanted; i++) {
            excess = Math.max(excess, Math.sqrt(squares[i]) / (TOLERANCE * Math.abs(values[i]) + noise));
        }
        return excess;
    }

    /** The Rayleigh–Ritz step, on the filtered vectors. If they are too alike, it only separates them, and returns false. */
    private boolean filterAndTurn(ChebyshevFilter filter) {
        forEachPanel(panel -> {
            filter.apply(matrix, panels[panel]);
            for (int row = 0; row < matrix.order(); row++) {
                transposed.setCells(row, panel * LANES, panels[panel][0].cells, Panel.offset(row), LANES);
            }
            store(panels[panel][0], vectors, panel * LANES);
            store(panels[panel][1], products, panel * LANES);
        });
        float[][] gram = inner(vectors);
        float[] scales = new float[size];
        for (int i = 0; i < size; i++) {
            scales[i] = (float) (1 / Math.sqrt(gram[i][i] + Float.MIN_NORMAL));
        }
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                gram[i][j] *= scales[i] * scales[j];
            }
        }
        // Its rows combine the vectors into orthonormal ones.
        float[][] basis = gram;
        float[] lengths = decompose(basis);
        for (int i = 0; i < size; i++) {
            float factor = (float) (1 / Math.sqrt(Math.max(lengths[i], Math.ulp(lengths[0]))));
            for (int j = 0; j < size; j++) {
                basis[i][j] *= factor * scales[j];
            }
        }
        if (lengths[0] > MAX_CONDITION * lengths[size - 1]) {
            combine(basis);
            return false;
        }
        float[][] projected = times(basis, transposed(times(basis, inner(products))));
        values = decompose(projected);
        combine(times(projected, basis));
        return true;
    }

    /** The symmetric matrix vectors × otherᵀ. */
    private float[][] inner(DenseMatrix other) {
        float[][] cells = new float[size][size];
        Products.lowerTriangle(
                vectors,
                other,
                workers,
                (row, column, from, at, count) -> System.arraycopy(from, at, cells[row], column, count));
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < i; j++) {
                cells[j][i] = cells[i][j];
            }
        }
        return cells;
    }

    /** Replaces a symmetric matrix by its eigenvectors as rows, and returns the eigenvalues, descending. */
    private float[] decompose(float[][] rows) {
        for (int i = 0; i < size; i++) {
            small.setColumn(i, rows[i]);
        }
        float[] ascending = lapack.decompose(small);
        for (int i = 0; i < size; i++) {
            small.getColumn(size - 1 - i, rows[i]);
        }
        return FloatArrays.reverse(ascending);
    }

    private void combine(float[][] factors) {
        for (int i = 0; i < size; i++) {
            turn.setRow(i, factors[i]);
        }
        Products.multiply(
                transposed,
                turn,
                workers,
                (row, column, cells, at, count) ->
                        System.arraycopy(cells, at, panels[column / LANES][0].cells, Panel.offset(row), count));
    }

    private static float[][] times(float[][] left, float[][] right) {
        float[][] product = new float[left.length][left.length];
        for (int i = 0; i < left.length; i++) {
            Rows.addProduct(product[i], 1, left[i], right);
        }
        return product;
    }

    private static float[][] transposed(float[][] rows) {
        float[][] columns = new float[rows.length][rows.length];
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < rows.length; j++) {
                columns[j][i] = rows[i][j];
            }
        }
        return columns;
    }

    private void store(Panel panel, DenseMatrix to, int first) {
        withRows(rows -> {
            panel.getLanes(rows);
            for (int lane = 0; lane < LANES; lane++) {
                to.setRow(first + lane, rows[lane]);
            }
        });
    }

    private void withRows(Consumer<float[][]> action) {
        float[][] rows = Objects.requireNonNullElseGet(idleRows.poll(), () -> new float[LANES][matrix.order()]);
        action.accept(rows);
        idleRows.add(rows);
    }

    private void forEachPanel(IntConsumer action) {
        workers.silent().run("", panels.length, false, () -> action::accept);
    }
}
