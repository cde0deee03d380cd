package trihop.engine.internal.learn;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.stream.Stream;
import trihop.engine.internal.kernel.LayerKernels;
import trihop.engine.internal.kernel.Panel;

/** One copy of a model in training, with its own state of Adam (Kingma and Ba 2015). */
final class Replica {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.99f;
    private static final float DECAY = 0.025f;
    // Which weights of a block decay.
    private static final Panel ALL = onesFrom(0);
    private static final Panel ALL_BUT_BIASES = onesFrom(1);

    final Perceptron model;
    private final ShuffledExamples examples;
    private final Panel[][] activations;
    /** The slopes of the loss, in the shape of the activations. */
    private final Panel[][] errors;
    // These three have the shape of the model, and a value for each of its weights.
    private final Perceptron gradients;
    private final Perceptron means;
    private final Perceptron squares;
    /** The transposed weights: by layer, block of its inputs and block of its units. */
    private final Panel[][][] backward;

    private final Panel byExample = new Panel(LANES);
    private final float[] exposures = new float[LANES];
    private final float[] labels = new float[LANES];
    private float forgotten = 1;

    Replica(int[] sizes, ShuffledExamples examples) {
        this.examples = examples;
        model = new Perceptron(sizes);
        gradients = new Perceptron(sizes);
        means = new Perceptron(sizes);
        squares = new Perceptron(sizes);
        activations = model.newActivations();
        errors = model.newActivations();
        backward = new Panel[sizes.length][][];
        Arrays.setAll(
                backward,
                layer -> Stream.generate(() -> Panel.several(errors[layer + 1].length, LANES))
                        .limit(errors[layer].length)
                        .toArray(Panel[][]::new));
    }

    /** One update from this many panels of the examples. */
    void step(long firstPanel, int panels, float rate) {
        for (int layer = 0; layer < backward.length; layer++) {
            for (int from = 0; from < backward[layer].length; from++) {
                for (int to = 0; to < backward[layer][from].length; to++) {
                    backward[layer][from][to].transpose(model.weights[layer][to][from]);
                    gradients.weights[layer][to][from].clearFrom(0);
                }
            }
        }
        for (int panel = 0; panel < panels; panel++) {
            examples.take(firstPanel + panel, activations[0], exposures, labels);
            measureErrors(model.forward(activations));
            for (int layer = backward.length - 1; layer >= 0; layer--) {
                propagate(layer);
            }
        }
        forgotten *= MEMORY;
        for (int layer = 0; layer < backward.length; layer++) {
            for (int to = 0; to < model.weights[layer].length; to++) {
                for (int from = 0; from < backward[layer].length; from++) {
                    update(layer, to, from, rate);
                }
            }
        }
    }

    /**
     * The slope of the log loss in the logarithm of each chance. It leaves out the slope of the chance's bend, which would hide the
     * errors of the surest pairs.
     */
    private void measureErrors(Panel output) {
        for (int lane = 0; lane < LANES; lane++) {
            float odds = Classifier.fittedChance(output.get(0, lane)) * exposures[lane];
            errors[errors.length - 1][0].set(0, lane, odds / (1 + odds) - labels[lane]);
        }
    }

    /** Adds to a layer's gradients, and finds the errors of its inputs unless they are the features. */
    private void propagate(int layer) {
        LayerKernels kernels = LayerKernels.current();
        for (int from = 0; from < backward[layer].length; from++) {
            byExample.transpose(activations[layer][from]);
            if (layer > 0) {
                Perceptron.multiply(
                        backward[layer][from], errors[layer + 1], LANES, model.rows(layer), errors[layer][from]);
                kernels.gate(errors[layer][from], activations[layer][from]);
            }
            for (int to = 0; to < errors[layer + 1].length; to++) {
                kernels.multiply(
                        errors[layer + 1][to],
                        byExample,
                        model.rows(layer),
                        LANES,
                        LayerKernels.Finish.ADD,
                        gradients.weights[layer][to][from]);
            }
        }
    }

    /** Updates one block of weights, in loops that the JIT vectorises. */
    private void update(int layer, int to, int from, float rate) {
        float[] gradient = gradients.weights[layer][to][from].cells;
        float[] mean = means.weights[layer][to][from].cells;
        float[] square = squares.weights[layer][to][from].cells;
        int first = Panel.offset(to == 0 ? model.firstFreeUnit(layer) : 0);
        int end = Panel.offset(Math.min(LANES, model.units(layer) - to * LANES));
        average(gradient, first, end, mean, square);
        descend(
                model.weights[layer][to][from].cells,
                first,
                end,
                rate * (float) Math.sqrt(1 - forgotten),
                mean,
                square,
                rate * DECAY,
                (from == 0 ? ALL_BUT_BIASES : ALL).cells);
    }

    private static void average(float[] gradient, int first, int end, float[] mean, float[] square) {
        for (int cell = first; cell < end; cell++) {
            mean[cell] += (1 - MOMENTUM) * (gradient[cell] - mean[cell]);
        }
        for (int cell = first; cell < end; cell++) {
            square[cell] += (1 - MEMORY) * (gradient[cell] * gradient[cell] - square[cell]);
        }
    }

    private static void descend(
            float[] weights,
            int first,
            int end,
            float stride,
            float[] mean,
            float[] square,
            float decay,
            float[] decays) {
        for (int cell = first; cell < end; cell++) {
            weights[cell] -= stride * mean[cell] / ((float) Math.sqrt(square[cell]) + 1e-6f)
                    + decay * decays[cell] * weights[cell];
        }
    }

    private static Panel onesFrom(int firstLane) {
        Panel panel = new Panel(LANES);
        for (int row = 0; row < LANES; row++) {
            Arrays.fill(panel.cells, Panel.offset(row) + firstLane, Panel.offset(row + 1), 1);
        }
        return panel;
    }
}
