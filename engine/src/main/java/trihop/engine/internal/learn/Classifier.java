package trihop.engine.internal.learn;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.PackedModel;
import trihop.engine.method.Model;
import trihop.engine.sweep.Workers;

/**
 * A trained model of the chance that an example is positive. A fixed number of replicas train side by side and are averaged
 * every few steps, so the number of threads changes nothing.
 */
public final class Classifier {
    // How often each example is seen. So small a model gains little from many passes over many examples.
    private static final int MOST_EPOCHS = 56;
    private static final int LEAST_EPOCHS = 20;
    private static final int ENOUGH_SEEN = 10_000_000;

    private static final int REPLICAS = 4;
    private static final int STEPS_PER_ROUND = 16;
    private static final float RATE = 0.012f;

    // A step takes fewer panels of examples, or more, if that keeps the steps within these limits.
    private static final int PANELS_PER_STEP = 4;
    private static final int LEAST_STEPS = 2000;
    private static final int MOST_STEPS = 40_000;

    private static final int WARM_UP_STEPS = 50;

    private static final float BEND = 0.75f;
    private static final float LEAK = 0.01f;

    /** Keeps the odds within float32. */
    private static final float MAX_OUTPUT = 40;

    private final Scaling scaling;
    private final Perceptron model;

    private Classifier(Scaling scaling, Perceptron model) {
        this.scaling = scaling;
        this.model = model;
    }

    /** Trains a model whose hidden layers have {@code widths} units. It uses up the examples. */
    public static Classifier train(Examples examples, int[] widths, long seed, Workers workers) {
        int[] sizes = sizes(examples.features, widths);
        Scaling scaling = new Scaling(examples, workers);
        SplittableRandom random = new SplittableRandom(seed);
        Perceptron model = Perceptron.initial(sizes, random, baseline(examples));
        long seen =
                Math.clamp(ENOUGH_SEEN, (long) LEAST_EPOCHS * examples.size(), (long) MOST_EPOCHS * examples.size());
        fit(
                model,
                new ShuffledExamples(examples, scaling::apply, random, workers),
                (int) (seen / LANES / REPLICAS),
                workers);
        return new Classifier(scaling, model);
    }

    /** The classifier of this shape whose {@link #arrays()} these are. */
    public static Classifier read(ModelArrays arrays, int features, int[] widths) {
        return new Classifier(new Scaling(arrays, features), Perceptron.read(arrays, sizes(features, widths)));
    }

    /** All that it has learnt. */
    public Map<String, Model.Array> arrays() {
        Map<String, Model.Array> arrays = new HashMap<>(scaling.arrays());
        arrays.putAll(model.arrays());
        return arrays;
    }

    private static int[] sizes(int features, int[] widths) {
        return IntStream.concat(IntStream.of(features), IntStream.of(widths)).toArray();
    }

    /** Each replica sees this many panels. */
    private static void fit(Perceptron model, ShuffledExamples examples, int panels, Workers workers) {
        List<Replica> replicas = Stream.generate(() -> new Replica(model.sizes, examples))
                .limit(REPLICAS)
                .toList();
        int panelsPerStep = Math.max(
                1, Math.clamp(PANELS_PER_STEP, Math.ceilDiv(panels, MOST_STEPS), Math.max(1, panels / LEAST_STEPS)));
        int rounds = Math.ceilDiv(panels, panelsPerStep * STEPS_PER_ROUND);
        for (int round = 0; round < rounds; round++) {
            int firstStep = round * STEPS_PER_ROUND;
            workers.silent().run("", REPLICAS, false, () -> task -> {
                Replica replica = replicas.get(task);
                replica.model.setToMean(List.of(model));
                for (int step = 0; step < STEPS_PER_ROUND; step++) {
                    long batch = (long) firstStep * REPLICAS + (long) task * STEPS_PER_ROUND + step;
                    replica.step(
                            batch * panelsPerStep, panelsPerStep, rate(firstStep + step, rounds * STEPS_PER_ROUND));
                }
            });
            model.setToMean(replicas.stream().map(replica -> replica.model).toList());
            workers.progress().report("Training", round + 1, rounds);
        }
    }

    /** Gives each wanted pair its chance, on one thread. */
    public PackedModel newModel() {
        Panel[][] activations = model.newActivations();
        return new PackedModel((cells, features, chances) -> {
            Panel[][] blocks = scaling.inBlocks(features);
            for (int row = 0; row < cells.rowCount(); row++) {
                if (cells.wanted(row) != 0) {
                    scaling.apply(blocks, row, activations[0]);
                    writeChances(model.forward(activations), cells.wanted(row), row, chances);
                }
            }
        });
    }

    private static void writeChances(Panel output, int lanes, int row, Panel chances) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            chances.set(row, lane, bend(estimate(output.get(0, lane))));
        }
    }

    /**
     * What training takes for the chance. It goes on rising slowly past 1, since a clique has no unmapped pair at all, and its
     * edges would otherwise push the output up for ever.
     */
    static float fittedChance(float output) {
        float estimate = estimate(output);
        return bend(estimate) + LEAK * Math.max(0, estimate - BEND);
    }

    private static float estimate(float output) {
        return (float) Math.exp(Math.clamp(output, -MAX_OUTPUT, MAX_OUTPUT));
    }

    /** Bends high estimates along a hyperbola, which keeps them at most 1 and in their order. */
    private static float bend(float estimate) {
        return estimate <= BEND ? estimate : 1 - (1 - BEND) * (1 - BEND) / (estimate + 1 - 2 * BEND);
    }

    /** The output at which an example of typical exposure has the odds of the whole sample. */
    private static float baseline(Examples examples) {
        double logs = 0;
        for (float exposure : examples.exposures) {
            logs += Math.log(exposure);
        }
        return (float) (Math.log((examples.positives + 1.0) / (examples.size() - examples.positives + 1.0))
                - logs / Math.max(1, examples.size()));
    }

    /** Rises briefly, holds until half-way, then falls to 0. */
    private static float rate(int step, int steps) {
        return RATE * Math.min(1, Math.min((step + 1f) / WARM_UP_STEPS, 2 * (1 - (float) step / steps)));
    }
}
