package trihop.engine.evaluate;

import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.linalg.Spectrum;
import trihop.engine.internal.method.factors.Perturbation;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * The structural consistency σ_c (Lü et al. 2015). A tenth of the edges, ΔA, is taken out, and the rest is perturbed by it with
 * its eigenvectors held fixed. σ_c is the share of ΔA among as many of the best pairs of the result.
 */
public final class Predictability {
    private static final int TENTHS = 10;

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
        Spectrum.requireRoom(n, 3 * DenseMatrix.bytes(n, n), "predictability", workers);
        workers.progress().report("Decomposing", 0, 1);
        try (Split split = new Split(folds, fold, Ascending.upTo(n), Integer.MAX_VALUE);
                Scorer change = Perturbation.of(
                        split.training.adjacency().ones(),
                        split.positives.matrix(n),
                        "predictability",
                        workers.silent())) {
            workers.progress().report("Decomposing", 1, 1);
            return Metrics.of(split.rankCounts(change, workers).ties(), split.candidateCount, split.positives.size())
                    .precisionAtK();
        }
    }
}
