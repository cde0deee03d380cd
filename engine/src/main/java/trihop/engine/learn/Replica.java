package trihop.engine.learn;

import static trihop.engine.kernel.Panel.LANES;

import java.util.SplittableRandom;
import trihop.engine.kernel.LayerKernels;
import trihop.engine.kernel.Panel;

/** One copy of a model in training, with its own stream of examples and its own state of Adam (Kingma and Ba 2015). */
final class Replica {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.99f;
    private static final float DECAY = 0.025f;
    private static final int LAYERS = Perceptron.HIDDEN_LAYERS + 1;

    final Perceptron model = new Perceptron();

    private final Examples examples;
    private final float[] scaled;
    private final SplittableRandom random;
    private final Panel[] activations = Perceptron.activations();
    private final Panel[] errors = Panel.several(LAYERS, LANES);
    private final Panel[] backward = Panel.several(LAYERS, LANES);
    private final Panel[] gradients = Panel.several(LAYERS, LANES);
    private final Panel[] means = Panel.several(LAYERS, LANES);
    private final Panel[] squares = Panel.several(LAYERS, LANES);
    private final Panel inputByExample = new Panel(LANES);
    private final Panel hiddenByExample = new Panel(LANES);
    private final int[] drawn = new int[LANES];

    private float forgotten = 1;

    Replica(Examples examples, float[] scaled, SplittableRandom random) {
        this.examples = examples;
        this.scaled = scaled;
        this.random = random;
    }

    /** One update from this many panels of examples. */
    void step(int panels, float rate) {
        for (int layer = 0; layer < LAYERS; layer++) {
            backward[layer].transpose(model.weights[layer]);
            gradients[layer].clearFrom(0);
        }
        for (int panel = 0; panel < panels; panel++) {
            draw();
            measureErrors(model.forward(activations));
            propagate();
        }
        forgotten *= MEMORY;
        for (int layer = 0; layer < LAYERS; layer++) {
            // A hidden layer's unit 0 stays constant, and the last layer has no other.
            boolean last = layer == LAYERS - 1;
            for (int unit = last ? 0 : 1; unit < (last ? 1 : LANES); unit++) {
                update(layer, unit, rate);
            }
        }
    }

    private void draw() {
        for (int lane = 0; lane < LANES; lane++) {
            drawn[lane] = random.nextInt(scaled.length / LANES);
        }
        // In a loop of their own, these reads from far apart overlap.
        for (int lane = 0; lane < LANES; lane++) {
            System.arraycopy(scaled, drawn[lane] * LANES, inputByExample.cells, Panel.offset(lane), LANES);
            drawn[lane] %= examples.size();
        }
        activations[0].transpose(inputByExample);
    }

    /** The slope of the log loss in each output. */
    private void measureErrors(Panel output) {
        for (int lane = 0; lane < LANES; lane++) {
            float odds = Classifier.estimate(output.get(0, lane)) * examples.exposures[drawn[lane]];
            float label = drawn[lane] < examples.positives ? 1 : 0;
            errors[LAYERS - 1].set(0, lane, odds / (1 + odds) - label);
        }
    }

    private void propagate() {
        LayerKernels kernels = LayerKernels.current();
        for (int layer = LAYERS - 1; layer > 0; layer--) {
            hiddenByExample.transpose(activations[layer]);
            kernels.multiply(
                    errors[layer],
                    hiddenByExample,
                    layer == LAYERS - 1 ? LayerKernels.ROWS : LANES,
                    LayerKernels.Finish.ADD,
                    gradients[layer]);
            kernels.multiply(backward[layer], errors[layer], LANES, LayerKernels.Finish.STORE, errors[layer - 1]);
            kernels.gate(errors[layer - 1], activations[layer]);
        }
        kernels.multiply(errors[0], inputByExample, LANES, LayerKernels.Finish.ADD, gradients[0]);
    }

    private void update(int layer, int unit, float rate) {
        float[] weights = model.weights[layer].cells;
        float[] gradient = gradients[layer].cells;
        float[] mean = means[layer].cells;
        float[] square = squares[layer].cells;
        float stride = rate * (float) Math.sqrt(1 - forgotten);
        int bias = Panel.offset(unit);
        for (int cell = bias; cell < bias + LANES; cell++) {
            mean[cell] += (1 - MOMENTUM) * (gradient[cell] - mean[cell]);
            square[cell] += (1 - MEMORY) * (gradient[cell] * gradient[cell] - square[cell]);
            weights[cell] -= stride * mean[cell] / ((float) Math.sqrt(square[cell]) + 1e-6f)
                    + (cell == bias ? 0 : rate * DECAY * weights[cell]);
        }
    }
}
