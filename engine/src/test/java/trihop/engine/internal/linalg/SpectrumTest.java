package trihop.engine.internal.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.foreign.Arena;
import java.util.Arrays;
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
        check(edges.matrix(1 << 11), -11, 14, i -> i == 0 ? 11 : i <= 11 ? 9 : 7);
    }

    /** A ring of n has 2 cos(2πi / n), for i of either sign. */
    @Test
    void crowdedEigenvaluesAreToldApart() {
        PairList edges = new PairList();
        IntStream.range(0, 2000).forEach(x -> edges.add(x, (x + 1) % 2000));
        check(edges.matrix(2000), -2, 41, i -> 2 * Math.cos(2 * Math.PI * Math.ceilDiv(i, 2) / 2000));
    }

    /** The Laplacian of a wheel has n for its hub, and the rim's eigenvalues plus 1. */
    @Test
    void oneHugeEigenvalueDoesNotDrownTheRest() {
        PairList edges = new PairList();
        IntStream.range(0, 2000)
                .forEach(x -> edges.add(x + 1, (x + 1) % 2000 + 1).add(0, x + 1));
        SparseMatrix a = edges.matrix(2001);
        SparseMatrix laplacian = a.plusIdentity().mapped((x, y, value) -> x == y ? a.rowLength(x) : -1);
        check(laplacian, 0, 9, i -> i == 0 ? 2001 : 3 + 2 * Math.cos(2 * Math.PI * Math.floorDiv(i, 2) / 2000));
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
        Workers workers = Workers.of(2).withMemoryLimit(DenseMatrix.bytes(n, n));
        try (Arena arena = Arena.ofShared();
                Spectrum spectrum = Spectrum.largest(DenseMatrix.of(arena, cells, workers), 7, "test", workers)) {
            for (int i = 0; i < 7; i++) {
                assertThat((double) spectrum.values[i]).isCloseTo(value.applyAsDouble(2 * i), within(1e-3));
            }
        }
    }

    @Test
    void theThreadsChangeNoBit() {
        try (Network network = DuplicationModel.DEFAULT.grow(2500, 1);
                Spectrum one = Spectrum.largest(network.adjacency().normalised(), -1, 40, "test", Workers.of(1));
                Spectrum many = Spectrum.largest(network.adjacency().normalised(), -1, 40, "test", Workers.of(5))) {
            assertThat(many.points(value -> value)).isDeepEqualTo(one.points(value -> value));
        }
    }

    private static void check(SparseMatrix matrix, double lowest, int count, IntToDoubleFunction expected) {
        try (Spectrum spectrum = Spectrum.largest(matrix, lowest, count, "test", LITTLE_MEMORY)) {
            double tolerance = 1e-5 * expected.applyAsDouble(0);
            double[][] vectors = new double[count][matrix.rowCount()];
            for (int i = 0; i < count; i++) {
                int column = i;
                double value = expected.applyAsDouble(i);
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
