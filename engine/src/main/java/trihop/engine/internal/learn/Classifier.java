package trihop.engine.internal.learn;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.Features;
import trihop.engine.internal.sweep.PackedModel;
import trihop.engine.method.Model;
import trihop.engine.sweep.Workers;

/**
 * A trained model of the chance that an example is positive. A fixed number of replicas train side by side and are averaged
 * every few steps, so the number of threads changes nothing.
 */
public final class Classifier {
    private static final int EPOCHS = 28;
    private static final int REPLICAS = 4;
    private static final int STEPS_PER_ROUND = 16;
    private static final float RATE = 0.02f;

    /** A step takes more examples, up to a limit, as long as that leaves this many steps. */
    private static final int ENOUGH_STEPS = 2000;

    private static final int MAX_PANELS_PER_STEP = 8;
    private static final int WARM_UP_STEPS = 50;

    private static final float BEND = 0.75f;

    /** Keeps the odds within float32. */
    private static final float MAX_OUTPUT = 40;

    private final Scaling scaling;
    private final Perceptron model;

    private Classifier(Scaling scaling, Perceptron model) {
        this.scaling = scaling;
        this.model = model;
    }

    /** Trains a model whose hidden layers have {@code widths} units. */
    public static Classifier train(Examples examples, int[] widths, long seed, Workers workers) {
        int[] sizes = sizes(examples.features, widths);
        Scaling scaling = new Scaling(examples, workers);
        return new Classifier(
                scaling, fit(sizes, examples, scaling.scale(examples, workers), new SplittableRandom(seed), workers));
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

    private static Perceptron fit(
            int[] sizes, Examples examples, float[] scaled, SplittableRandom random, Workers workers) {
        Perceptron model = Perceptron.initial(sizes, random, baseline(examples));
        List<Replica> replicas = Stream.generate(() -> new Replica(sizes, examples, scaled, random.split()))
                .limit(REPLICAS)
                .toList();
        long panels = (long) EPOCHS * examples.views.size() * examples.size() / LANES / REPLICAS;
        int panelsPerStep = Math.clamp(panels / ENOUGH_STEPS, 1, MAX_PANELS_PER_STEP);
        int rounds = (int) Math.ceilDiv(panels, (long) panelsPerStep * STEPS_PER_ROUND);
        for (int round = 0; round < rounds; round++) {
            int firstStep = round * STEPS_PER_ROUND;
            workers.silent().run("", REPLICAS, false, () -> task -> {
                Replica replica = replicas.get(task);
                replica.model.setToMean(List.of(model));
                for (int step = firstStep; step < firstStep + STEPS_PER_ROUND; step++) {
                    replica.step(panelsPerStep, rate(step, rounds * STEPS_PER_ROUND));
                }
            });
            model.setToMean(replicas.stream().map(replica -> replica.model).toList());
            workers.progress().report("Training", round + 1, rounds);
        }
        return model;
    }

    /** Gives each wanted pair its chance, on one thread. */
    public Features.Model newModel() {
        Panel[][] activations = model.newActivations();
        return new PackedModel((tile, features, chances) -> {
            Panel[][] blocks = scaling.inBlocks(features);
            for (int row = 0; row < tile.rowCount(); row++) {
                scaling.apply(blocks, row, activations[0]);
                writeChances(model.forward(activations), tile.wanted(row), row, chances);
            }
        });
    }

    private static void writeChances(Panel output, int lanes, int row, Panel chances) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            chances.set(row, lane, chance(output.get(0, lane)));
        }
    }

    /** The model's estimate of a chance, which training does not bound: a bound would flatten the loss where it errs most. */
    static float estimate(float output) {
        return (float) Math.exp(Math.clamp(output, -MAX_OUTPUT, MAX_OUTPUT));
    }

    /** Bends high estimates along a hyperbola, which keeps them at most 1 and in their order. */
    private static float chance(float output) {
        float estimate = estimate(output);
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
