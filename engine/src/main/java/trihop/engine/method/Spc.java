package trihop.engine.method;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import trihop.engine.dense.Lapack;
import trihop.engine.dense.Spectrum;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.profile.DotProducts;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/**
 * Logistic regression on z_x ⊙ z_y, z being the lowest eigenvectors of I − D^-½ A D^-½. The score is the log odds less the
 * intercept: the chances themselves all lie so near to ½ that float32 could not order them.
 */
final class Spc {
    static final Method METHOD = new Method(
            "spc",
            "Logistic regression on the embedding of spectral clustering",
            "Tang and Liu 2011",
            "n^3, and 4n^2 bytes",
            Set.of(),
            List.of(new Method.Parameter("dimensions", "how many eigenvectors; default 128")),
            Spc::prepare);

    /** Each gains at least a factor of 8; see {@link #fit}. */
    private static final int ROUNDS = 12;

    private Spc() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int dimensions = parameters.count("dimensions", 128, 1, 4096);
        try (Arena arena = Arena.ofConfined()) {
            Spectrum spectrum = Spectrum.largest(
                    network.adjacency().ones().normalised(), dimensions, "spc", new Lapack(workers), arena);
            float[][] z = spectrum.points(value -> 1);
            PairList pairs = network.edges();
            pairs.addAll(nonEdges(network, new SplittableRandom(parameters.seedOrDefault())));
            double[] weights = fit(z, spectrum.values.length, pairs, network.edgeCount());
            spectrum.vectors.scaleColumns(spectrum.vectors, i -> weights[i]);
            return DotProducts.of(z, spectrum.points(value -> 1), workers);
        }
    }

    /** One for each edge, all different, as far as there are so many. */
    private static PairList nonEdges(Network network, SplittableRandom random) {
        PairList pairs = new PairList();
        LongOpenHashSet taken = new LongOpenHashSet();
        while (pairs.size() < Math.min(network.edgeCount(), network.unmappedPairCount())) {
            int x = random.nextInt(network.proteinCount());
            int y = random.nextInt(network.proteinCount());
            if (x != y && !network.hasEdge(x, y) && taken.add(PairList.key(x, y))) {
                pairs.add(x, y);
            }
        }
        return pairs;
    }

    /**
     * Minimises the log loss plus ½‖w‖². With orthonormal z and distinct pairs, the loss's Hessian in w is at most ⅛ of the
     * penalty's, so w = Σ (label − chance) z_x ⊙ z_y is a contraction. The intercept takes Newton steps.
     */
    private static double[] fit(float[][] z, int dimensions, PairList pairs, int positives) {
        double[] weights = new double[dimensions];
        double intercept = Math.log((positives + 0.5) / (pairs.size() - positives + 0.5));
        for (int round = 0; round < ROUNDS; round++) {
            double[] next = new double[dimensions];
            double slope = 0;
            double curvature = Double.MIN_NORMAL;
            for (int pair = 0; pair < pairs.size(); pair++) {
                float[] x = z[pairs.source(pair)];
                float[] y = z[pairs.target(pair)];
                double logOdds = intercept;
                for (int i = 0; i < dimensions; i++) {
                    logOdds += weights[i] * x[i] * y[i];
                }
                double chance = 1 / (1 + StrictMath.exp(-logOdds));
                double error = (pair < positives ? 1 : 0) - chance;
                for (int i = 0; i < dimensions; i++) {
                    next[i] += error * x[i] * y[i];
                }
                slope += error;
                curvature += chance * (1 - chance);
            }
            weights = next;
            intercept += slope / curvature;
        }
        return weights;
    }
}
