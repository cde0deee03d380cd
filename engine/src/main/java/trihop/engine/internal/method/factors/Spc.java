package trihop.engine.internal.method.factors;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.agrona.collections.LongHashSet;
import trihop.engine.internal.learn.ModelArrays;
import trihop.engine.internal.linalg.Spectrum;
import trihop.engine.internal.method.DotProducts;
import trihop.engine.internal.method.TrainedMethod;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Model;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/**
 * Logistic regression on z_x ⊙ z_y, z being the lowest eigenvectors of I − D^-½ A D^-½. The score is the log odds less the
 * intercept: the chances themselves all lie so near to ½ that float32 could not order them.
 */
public final class Spc {
    private static final TypedParameter<Integer> DIMENSIONS =
            TypedParameter.count("dimensions", "how many eigenvectors", 128, 1, 4096);

    public static final Method METHOD = TrainedMethod.of(
            "spc",
            "Logistic regression on the embedding of spectral clustering",
            "Tang and Liu 2011",
            "dimensions (m + n^2)",
            Set.of(),
            List.of(DIMENSIONS),
            Spc::fit,
            Spc::scorer);

    private static final String EMBEDDING = "embedding";
    private static final String WEIGHTS = "weights";

    /** Each gains at least a factor of 8; see {@link #regress}. */
    private static final int MAX_ROUNDS = 12;

    private static final double SETTLED = 1e-4;
    private static final int PAIRS_PER_TASK = 1 << 13;

    private Spc() {}

    private static Map<String, Model.Array> fit(Network network, Parameters parameters, Workers workers) {
        int dimensions = DIMENSIONS.in(parameters);
        try (Spectrum spectrum =
                Spectrum.largest(network.adjacency().ones().normalised(), -1, dimensions, "spc", workers)) {
            float[][] z = spectrum.points(value -> 1);
            PairList pairs = network.edges();
            pairs.addAll(nonEdges(network, new SplittableRandom(parameters.seedOrDefault())));
            double[] weights = regress(z, spectrum.values.length, pairs, network.edgeCount(), workers);
            float[] rounded = new float[weights.length];
            for (int i = 0; i < rounded.length; i++) {
                rounded[i] = (float) weights[i];
            }
            return Map.of(EMBEDDING, ModelArrays.ofProteins(z, network), WEIGHTS, Model.Array.of(rounded));
        }
    }

    private static Scorer scorer(ModelArrays arrays, Network network, Parameters parameters, Workers workers) {
        int dimensions = Math.min(
                DIMENSIONS.in(parameters), arrays.trainedOn().proteins().size());
        float[][] z = arrays.perProtein(EMBEDDING, dimensions);
        float[] weights = arrays.vector(WEIGHTS, dimensions);
        float[][] weighted = new float[z.length][dimensions];
        for (int x = 0; x < z.length; x++) {
            for (int i = 0; i < dimensions; i++) {
                weighted[x][i] = z[x][i] * weights[i];
            }
        }
        return DotProducts.of(z, weighted, workers);
    }

    /** One for each edge, all different, as far as there are so many. */
    private static PairList nonEdges(Network network, SplittableRandom random) {
        PairList pairs = new PairList();
        LongHashSet taken = new LongHashSet();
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
    private static double[] regress(float[][] z, int dimensions, PairList pairs, int positives, Workers workers) {
        double[] weights = new double[dimensions];
        double intercept = Math.log((positives + 0.5) / (pairs.size() - positives + 0.5));
        double moved = 1;
        for (int round = 0; round < MAX_ROUNDS && moved > SETTLED; round++) {
            Errors[] parts = new Errors[Math.ceilDiv(pairs.size(), PAIRS_PER_TASK)];
            double offset = intercept;
            workers.inRuns("Fitting", pairs.size(), PAIRS_PER_TASK, (from, to) -> {
                Errors part = new Errors(weights, offset);
                for (int pair = from; pair < to; pair++) {
                    part.add(z[pairs.source(pair)], z[pairs.target(pair)], pair < positives ? 1 : 0);
                }
                parts[from / PAIRS_PER_TASK] = part;
            });
            double step = Stream.of(parts).mapToDouble(part -> part.sum).sum()
                    / (Double.MIN_NORMAL
                            + Stream.of(parts)
                                    .mapToDouble(part -> part.curvature)
                                    .sum());
            intercept += step;
            moved = Math.abs(step);
            for (int next = 0; next < dimensions; next++) {
                int i = next;
                double weight = Stream.of(parts)
                        .mapToDouble(part -> part.byDimension[i])
                        .sum();
                moved = Math.max(moved, Math.abs(weight - weights[i]));
                weights[i] = weight;
            }
        }
        return weights;
    }

    /** Sums of label − chance over some pairs. */
    private static final class Errors {
        private final double[] weights;
        private final double intercept;
        final double[] byDimension;
        double sum;
        double curvature;

        Errors(double[] weights, double intercept) {
            this.weights = weights;
            this.intercept = intercept;
            byDimension = new double[weights.length];
        }

        void add(float[] x, float[] y, int label) {
            double logOdds = intercept;
            for (int i = 0; i < weights.length; i++) {
                logOdds += weights[i] * (x[i] * y[i]);
            }
            double chance = 1 / (1 + StrictMath.exp(-logOdds));
            for (int i = 0; i < weights.length; i++) {
                byDimension[i] += (label - chance) * (x[i] * y[i]);
            }
            sum += label - chance;
            curvature += chance * (1 - chance);
        }
    }
}
