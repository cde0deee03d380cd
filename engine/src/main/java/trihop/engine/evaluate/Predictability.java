package trihop.engine.evaluate;

import java.lang.foreign.Arena;
import java.util.Arrays;
import trihop.engine.RefusedException;
import trihop.engine.dense.Lapack;
import trihop.engine.dense.Lookup;
import trihop.engine.dense.Matrix;
import trihop.engine.dense.Spectrum;
import trihop.engine.kernel.Ascending;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * The structural consistency σ_c (Lü et al. 2015). A tenth of the edges, ΔA, is taken out, and the rest is perturbed by it with
 * its eigenvectors held fixed. σ_c is the share of ΔA among as many of the best pairs of the result.
 */
public final class Predictability {
    private static final int TENTHS = 10;

    /** Eigenvalues closer than this share of the largest are one repeated eigenvalue, as far as float32 can tell. */
    private static final double REPEATED = 1e-6;

    private Predictability() {}

    public static double of(Network network, long seed, Workers workers) {
        if (network.edgeCount() < TENTHS) {
            throw new RefusedException("predictability needs at least " + TENTHS + " edges");
        }
        return of(Folds.dealt(network, TENTHS, seed), 0, workers);
    }

    /** With one fold as ΔA. */
    public static double of(Folds folds, int fold, Workers workers) {
        int n = folds.network().proteinCount();
        Lapack.requireRoom(n, 3 * Matrix.bytes(n, n), "predictability");
        try (Split split = new Split(folds, fold, Ascending.upTo(n), Integer.MAX_VALUE);
                Arena arena = Arena.ofShared()) {
            workers.progress().report("Decomposing", 0, 1);
            Matrix change = perturbation(
                    split.training.adjacency().ones(), split.positives.matrix(n), new Lapack(workers), arena);
            workers.progress().report("Decomposing", 1, 1);
            return Metrics.of(
                            split.standings(new Lookup(change), workers).ties(),
                            split.candidateCount,
                            split.positives.size())
                    .precisionAtK();
        }
    }

    /** Σ V Vᵀ ΔA V Vᵀ over the eigenspaces V. That is ΔA diagonalised within each, and the rest itself adds nothing outside its edges. */
    private static Matrix perturbation(SparseMatrix rest, SparseMatrix removed, Lapack lapack, Arena arena) {
        int n = rest.rowCount();
        Spectrum spectrum = Spectrum.largest(rest, n, "predictability", lapack, arena);
        Matrix moved = new Matrix(arena, n, n);
        double[] vector = new double[n];
        for (int i = 0; i < n; i++) {
            float[] column = spectrum.vectors.column(i);
            Arrays.setAll(vector, x -> column[x]);
            double[] product = removed.times(vector);
            for (int x = 0; x < n; x++) {
                moved.set(x, i, (float) product[x]);
            }
        }
        for (int first = 0, end = 1; first < n; first = end++) {
            while (end < n && spectrum.values[end - 1] - spectrum.values[end] <= REPEATED * spectrum.values[0]) {
                end++;
            }
            lapack.project(moved.slice(first, end - first), spectrum.vectors.slice(first, end - first));
        }
        Matrix change = new Matrix(arena, n, n);
        lapack.multiplySymmetric(moved, spectrum.vectors, change);
        return change;
    }
}
