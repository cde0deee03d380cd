package trihop.engine.internal.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trihop.engine.Graph;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.select.PairColumns;
import trihop.engine.internal.sweep.Features;
import trihop.engine.internal.sweep.PairScores;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/** Models with more features and units than a panel has lanes. */
class ClassifierTest {
    private static final int FEATURES = 40;
    /** The inputs and the last hidden layer end in a block that is partly filled. */
    private static final int[] SIZES = {FEATURES, 64, 35};

    /** No line separates the classes, and the two features that tell them apart lie in different blocks. */
    @Test
    void aWideModelLearnsAnExclusiveOr() {
        SplittableRandom random = new SplittableRandom(1);
        int count = 2000;
        float[] exposures = new float[count];
        Arrays.fill(exposures, 1);
        Examples examples = new Examples(FEATURES, count / 2, exposures);
        float[][] columns = examples.addView();
        for (int example = 0; example < count; example++) {
            float[] values = draw(example < count / 2, random);
            for (int feature = 0; feature < FEATURES; feature++) {
                columns[feature][example] = values[feature];
            }
        }
        Classifier classifier = Classifier.train(examples, new int[] {64, 64}, 1, Workers.of(2));

        float[][] unseen = IntStream.range(0, 200)
                .mapToObj(example -> draw(example % 2 == 0, random))
                .toArray(float[][]::new);
        float[] chances = chances(classifier, unseen);
        assertThat(IntStream.range(0, 200).filter(example -> chances[example] > 0.5 == (example % 2 == 0)))
                .hasSizeGreaterThan(195);
    }

    @Test
    void theForwardPassIsThatOfTheDefinition() {
        SplittableRandom random = new SplittableRandom(2);
        Perceptron model = Perceptron.initial(SIZES, random, 0.5f);
        Panel[][] activations = model.newActivations();
        float[][] inputs = new float[LANES][];
        for (int lane = 0; lane < LANES; lane++) {
            inputs[lane] = input(random);
            for (int feature = 0; feature < FEATURES; feature++) {
                activations[0][feature / LANES].set(feature % LANES, lane, inputs[lane][feature]);
            }
        }
        Panel outputs = model.forward(activations);
        for (int lane = 0; lane < LANES; lane++) {
            assertThat((double) outputs.get(0, lane)).isCloseTo(output(weights(model), inputs[lane]), within(1e-5));
        }
    }

    /** Adam's first step goes by the sign of each slope alone. It is longer than the decay of any weight here. */
    @Test
    void aStepOnAPositiveExampleMovesEveryWeightToRaiseTheOutput() {
        SplittableRandom random = new SplittableRandom(3);
        float[] input = input(random);
        Examples onePositive = new Examples(FEATURES, 1, new float[] {1});
        float[][] columns = onePositive.addView();
        IntStream.range(0, FEATURES).forEach(feature -> columns[feature][0] = input[feature]);
        Replica replica = new Replica(
                SIZES,
                new ShuffledExamples(onePositive, (_, values, scaled) -> scaled[0] = values[0], random, Workers.of(1)));
        replica.model.setToMean(List.of(Perceptron.initial(SIZES, random, 0)));
        double[][][] before = weights(replica.model);
        replica.step(0, 1, 0.01f);
        double[][][] after = weights(replica.model);

        double output = output(before, input);
        int checked = 0;
        for (int layer = 0; layer < SIZES.length; layer++) {
            for (int unit = replica.model.firstFreeUnit(layer); unit < before[layer].length; unit++) {
                double[] row = before[layer][unit];
                for (int from = 0; from < row.length; from++) {
                    double weight = row[from];
                    row[from] += 1e-7;
                    double slope = (output(before, input) - output) / 1e-7;
                    row[from] = weight;
                    if (Math.abs(slope) > 1e-5) {
                        assertThat((after[layer][unit][from] - weight) * slope)
                                .as("layer %d, unit %d, input %d", layer, unit, from)
                                .isPositive();
                        checked++;
                    }
                }
            }
        }
        assertThat(checked).isGreaterThan(1000);
    }

    /** With 45 examples, panels straddle the ends of the views. An example's number is its exposure, and its view is added to its feature. */
    @Test
    void eachViewShowsEveryExampleOnceWithItsOwnLabel() {
        int count = 45;
        float[] numbers = new float[count];
        IntStream.range(0, count).forEach(example -> numbers[example] = example);
        Examples examples = new Examples(2, 10, numbers);
        for (int view = 0; view < 2; view++) {
            float[] column = examples.addView()[1];
            for (int example = 0; example < count; example++) {
                column[example] = 100f * view + example;
            }
        }
        ShuffledExamples shuffled = new ShuffledExamples(
                examples,
                (_, values, scaled) -> System.arraycopy(values, 0, scaled, 0, count),
                new SplittableRandom(4),
                Workers.of(2));
        Panel[] input = Panel.several(1, LANES);
        float[] exposures = new float[LANES];
        float[] labels = new float[LANES];
        List<Integer> seen = new ArrayList<>();
        for (int place = 0; place < 3 * count; place++) {
            shuffled.take(place / LANES, input, exposures, labels);
            int lane = place % LANES;
            seen.add((int) exposures[lane]);
            assertThat(input[0].get(1, lane)).isEqualTo((place / count == 1 ? 100 : 0) + exposures[lane]);
            assertThat(labels[lane]).isEqualTo(exposures[lane] < 10 ? 1f : 0f);
        }
        List<Integer> inOrder = IntStream.range(0, count).boxed().toList();
        assertThat(seen.subList(count, 2 * count))
                .containsExactlyInAnyOrderElementsOf(inOrder)
                .isNotEqualTo(inOrder);
    }

    /** Noise, but for features 3 and 37, of which a positive example has exactly one. */
    private static float[] draw(boolean positive, SplittableRandom random) {
        float[] values = input(random);
        boolean first = random.nextBoolean();
        values[3] = first ? 1 : 0;
        values[37] = first != positive ? 1 : 0;
        return values;
    }

    private static float[] input(SplittableRandom random) {
        float[] values = new float[FEATURES];
        for (int feature = 0; feature < FEATURES; feature++) {
            values[feature] = feature == 0 ? 1 : random.nextFloat();
        }
        return values;
    }

    /** Scores example i as the pair of proteins 0 and i + 1. */
    private static float[] chances(Classifier classifier, float[][] examples) {
        List<TileScores> columns = IntStream.range(0, FEATURES)
                .mapToObj(feature -> PairScores.inTiles(() -> (sources, targets, count, scores) -> {
                    for (int pair = 0; pair < count; pair++) {
                        scores[pair] = examples[targets[pair] - 1][feature];
                    }
                }))
                .toList();
        PairList pairs = new PairList();
        IntStream.rangeClosed(1, examples.length).forEach(target -> pairs.add(0, target));
        try (Network network = new Graph(Graph.Shape.EMPTY, examples.length + 1, false, false, 0).network();
                Scorer scorer = Scorer.of(Features.of(columns).combinedBy(classifier::newModel))) {
            return PairColumns.scored(new Sweep(network, scorer, Workers.of(1)), pairs).scores[0];
        }
    }

    /** By layer, unit and input. */
    private static double[][][] weights(Perceptron model) {
        double[][][] weights = new double[SIZES.length][][];
        for (int layer = 0; layer < SIZES.length; layer++) {
            weights[layer] = new double[model.units(layer)][SIZES[layer]];
            for (int unit = 0; unit < model.units(layer); unit++) {
                for (int from = 0; from < SIZES[layer]; from++) {
                    weights[layer][unit][from] =
                            model.weights[layer][unit / LANES][from / LANES].get(unit % LANES, from % LANES);
                }
            }
        }
        return weights;
    }

    private static double output(double[][][] weights, float[] input) {
        double[] values =
                IntStream.range(0, FEATURES).mapToDouble(i -> input[i]).toArray();
        for (double[][] layer : weights) {
            double[] sums = new double[layer.length];
            for (int unit = 0; unit < layer.length; unit++) {
                for (int from = 0; from < values.length; from++) {
                    // No input is negative, so it does no harm to rectify them too.
                    sums[unit] += layer[unit][from] * Math.max(0, values[from]);
                }
            }
            values = sums;
        }
        return values[0];
    }
}
