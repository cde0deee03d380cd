package trihop.engine.internal.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/** Matrices that are large enough for the iteration, and whose eigenvalues are known. */
class SpectrumTest {
    /** Too little for a dense matrix of any of the graphs, so that LAPACK cannot stand in. */
    private static final Workers LITTLE_MEMORY = Workers.of(2).withMemoryLimit(12 << 20);

    /** A hypercube of dimension d has the eigenvalue d − 2i as often as i can be chosen from d. */
    @Test
    void repeatedEigenvaluesAreFoundAsOftenAsTheyOccur() {
        PairList edges = new PairList();
        for (int x = 0; x < 1 << 11; x++) {
            for (int bit = 0; bit < 11; bit++) {
                edges.add(x, x ^ 1 << bit);
            }
        }
        // The last of them is one of 55 that are equal, more than the block has room for.
        check(edges.matrix(1 << 11), -11, 14, 1e-5, i -> i == 0 ? 11 : i <= 11 ? 9 : 7);
    }

    /** A ring of n has 2 cos(2πi / n), for i of either sign. */
    @Test
    void crowdedEigenvaluesAreToldApart() {
        PairList edges = new PairList();
        IntStream.range(0, 2000).forEach(x -> edges.add(x, (x + 1) % 2000));
        check(edges.matrix(2000), -2, 41, 1e-5, i -> 2 * Math.cos(2 * Math.PI * Math.ceilDiv(i, 2) / 2000));
    }

    /** The Laplacian of a star of s proteins has s. A hub that binds all of several stars adds 1 to each, and has n itself. */
    @Test
    void oneHugeEigenvalueDoesNotDrownTheRest() {
        PairList edges = new PairList();
        int n = 1;
        for (int size = 2; size <= 62; n += size++) {
            for (int x = n; x < n + size; x++) {
                edges.add(0, x).add(x == n ? 0 : n, x);
            }
        }
        int order = n;
        SparseMatrix a = edges.matrix(order);
        SparseMatrix laplacian = a.plusIdentity().mapped((x, y, value) -> x == y ? a.rowLength(x) : -1);
        // The hub's sum of 2,000 equal terms in float32 limits its own eigenvalue.
        check(laplacian, 0, 9, 2e-4, i -> i == 0 ? order : 64 - i);
    }

    /** Σ λ_k c_k c_kᵀ, for the orthonormal cosines c_k. The largest eigenvalues in size are negative. */
    @Test
    void aDenseMatrixNeedsNoBoundOnItsNegativeEigenvalues() {
        int n = 600;
        IntToDoubleFunction value = k -> (k % 2 == 0 ? 100.0 : -900.0) / (k + 1);
        float[][] cells = new float[n][n];
        for (int k = 0; k < 120; k++) {
            float[] cosine = new float[n];
            for (int x = 0; x < n; x++) {
                cosine[x] = (float) (Math.sqrt(2.0 / n) * Math.cos(Math.PI * (k + 1) * (x + 0.5) / n));
            }
            for (int x = 0; x < n; x++) {
                Rows.addMultiple(cells[x], (float) value.applyAsDouble(k) * cosine[x], cosine);
            }
        }
        Workers workers = Workers.of(2).withMemoryLimit(2 * DenseMatrix.bytes(n, n));
        try (Spectrum spectrum =
                Spectrum.largest(arena -> DenseMatrix.of(arena, cells, workers), n, 7, "test", workers)) {
            for (int i = 0; i < 7; i++) {
                assertThat((double) spectrum.values[i]).isCloseTo(value.applyAsDouble(2 * i), within(1e-3));
            }
        }
    }

    /** The hub's sum in float32 is off by far more than the tolerance, and the star is too large for LAPACK. */
    @Test
    void whatDoesNotConvergeIsRefused() {
        PairList edges = new PairList();
        IntStream.range(1, 40_000).forEach(leaf -> edges.add(0, leaf));
        assertThatThrownBy(() -> Spectrum.largest(edges.matrix(40_000).normalised(), -1, 3, "spc", Workers.of(2)))
                .hasMessageStartingWith("spc cannot find this network's eigenvectors");
    }

    @Test
    void theWholeSpectrumGivesTheMatrixBackThoughItsSurplusWasTakenOut() {
        Random random = new Random(1);
        PairList edges = new PairList().add(7, 7);
        IntStream.range(1, 800).forEach(x -> edges.add(x, random.nextInt(x)).add(x, random.nextInt(1 + x / 4)));
        SparseMatrix matrix = edges.matrix(800).normalised();
        try (Spectrum spectrum = Spectrum.whole(matrix, "test", Workers.of(2))) {
            int surplus = new Surplus(matrix).size();
            assertThat(surplus).isGreaterThan(20);
            assertThat(IntStream.range(0, 800).filter(i -> spectrum.values[i] == 0))
                    .hasSizeGreaterThanOrEqualTo(surplus);
            float[][] points = spectrum.points(value -> 1);
            float worst = 0;
            for (int x = 0; x < 800; x += 3) {
                for (int y = 0; y < 800; y++) {
                    float entry = 0;
                    float identity = 0;
                    for (int i = 0; i < 800; i++) {
                        entry += points[x][i] * spectrum.values[i] * points[y][i];
                        identity += points[x][i] * points[y][i];
                    }
                    worst = Math.max(worst, Math.abs(entry - matrix.get(x, y)) + Math.abs(identity - (x == y ? 1 : 0)));
                }
            }
            assertThat(worst).isLessThan(1e-4f);
        }
    }

    /** 0 has the leaves 1 to 3, and 4 and 5 share the three partners 6 to 8. A triangle hangs on 0. */
    @Test
    void theSurplusIsWhatNoMatchingCovers() {
        PairList edges = new PairList()
                .add(0, 1)
                .add(0, 2)
                .add(0, 3)
                .add(0, 4)
                .add(9, 10)
                .add(10, 11)
                .add(9, 11)
                .add(0, 9);
        IntStream.range(6, 9).forEach(x -> edges.add(4, x).add(5, x));
        Surplus surplus = new Surplus(edges.matrix(12));
        assertThat(surplus.rows.stream()).containsExactly(1, 2, 3, 6, 7, 8);
        assertThat(surplus.partners.stream()).containsExactly(0, 4, 5);
    }

    @Test
    void theThreadsChangeNoBit() {
        try (Network network = DuplicationModel.DEFAULT.grow(2500, 1);
                Spectrum one = Spectrum.largest(network.adjacency().normalised(), -1, 40, "test", Workers.of(1));
                Spectrum many = Spectrum.largest(network.adjacency().normalised(), -1, 40, "test", Workers.of(5))) {
            assertThat(many.points(value -> value)).isDeepEqualTo(one.points(value -> value));
        }
    }

    private static void check(
            SparseMatrix matrix, double lowest, int count, double precision, IntToDoubleFunction expected) {
        try (Spectrum spectrum = Spectrum.largest(matrix, lowest, count, "test", LITTLE_MEMORY)) {
            double[][] vectors = new double[count][matrix.rowCount()];
            for (int i = 0; i < count; i++) {
                int column = i;
                double value = expected.applyAsDouble(i);
                double tolerance = precision * value;
                double[] vector = vectors[i];
                Arrays.setAll(vector, row -> spectrum.vectors.get(row, column));
                double[] residual = matrix.times(vector);
                Arrays.setAll(residual, row -> residual[row] - value * vector[row]);

                assertThat((double) spectrum.values[i]).isCloseTo(value, within(tolerance));
                assertThat(Math.sqrt(dot(residual, residual))).isLessThan(4 * tolerance);
                for (int j = 0; j <= i; j++) {
                    assertThat(dot(vector, vectors[j])).isCloseTo(i == j ? 1 : 0, within(2e-4));
                }
            }
        }
    }

    private static double dot(double[] x, double[] y) {
        return IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum();
    }
}
