package trihop.engine.internal.method.learned;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.learn.Classifier;
import trihop.engine.internal.learn.Examples;
import trihop.engine.internal.learn.ModelArrays;
import trihop.engine.internal.method.TrainedMethod;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Features;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Floors;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Model;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/**
 * The chance that a pair is an edge, if a tenth of the edges are missing at random. A small neural network learns it from the
 * network itself, by telling edges, each seen as if it were missing, from unmapped pairs.
 */
public final class Learned {
    public static final Method METHOD = TrainedMethod.of(
            "learned",
            "The chance of an edge, by a neural network that trains itself on yours; the most accurate",
            "trihop",
            "n m + 2,000 n^2",
            Set.of(Method.Trait.CANDIDATES_ONLY),
            List.of(),
            Learned::fit,
            Learned::scorer);

    /** The units in each hidden layer. */
    private static final int[] WIDTHS = {32, 32};

    private static final double THINNING = 0.03;
    private static final int VIEWS = 2;

    /** So many pairs are each seen too seldom to be learnt by heart, and need only one view. */
    private static final int MANY_PAIRS = 1_000_000;

    private static final int ENOUGH_EDGES = 200;

    private Learned() {}

    private static Map<String, Model.Array> fit(Network network, Parameters parameters, Workers workers) {
        long seed = parameters.seedOrDefault();
        return Classifier.train(examples(network, seed, workers), WIDTHS, seed, workers)
                .arrays();
    }

    private static Scorer scorer(ModelArrays arrays, Network network, Parameters parameters, Workers workers) {
        Classifier classifier = Classifier.read(arrays, PairFeatures.COUNT, WIDTHS);
        List<String> warnings = arrays.trainedOn().edgeCount() < ENOUGH_EDGES
                ? List.of("learned has too few edges to learn from; its scores are not to be trusted")
                : List.of();
        PairFeatures features = new PairFeatures(network, new PairList());
        Bounds bounds = new Bounds() {
            @Override
            public Function<Floors, Filler> pruningFillers(Pass pass) {
                Supplier<Features.Extractor> extractors = features.against(pass);
                return floors -> Features.combine(extractors.get(), new Chances(classifier.newModel(), floors));
            }
        };
        return Scorer.of(features.combinedBy(() -> new Chances(classifier.newModel(), Floors.NONE)))
                .withBounds(bounds)
                .withWarnings(warnings);
    }

    /**
     * The pairs are measured in thinned copies of the network. In the network itself the model could learn by heart that the
     * very pairs which it is to score are no edges.
     */
    private static Examples examples(Network network, long seed, Workers workers) {
        TrainingPairs training = new TrainingPairs(network, seed, workers);
        SplittableRandom random = new SplittableRandom(seed).split();
        for (int view = 0; view < (training.pairs.size() < MANY_PAIRS ? VIEWS : 1); view++) {
            PairList dropped = network.edges().filter(edge -> random.nextDouble() < THINNING);
            try (Network thinned = network.without(dropped, Ascending.upTo(network.proteinCount()))) {
                PairList pairs = training.pairs.renumbered(network.names(), thinned.names());
                new PairFeatures(thinned, pairs.filter(pair -> pair < training.examples.positives))
                        .measure(pairs, training.examples.addView(), workers);
            }
        }
        return training.examples;
    }
}
