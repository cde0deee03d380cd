package trihop.engine.learn;

import static trihop.engine.kernel.Panel.LANES;

import java.util.List;
import java.util.random.RandomGenerator;
import trihop.engine.kernel.LayerKernels;
import trihop.engine.kernel.Panel;

/**
 * Square layers of rectified units, and one output. Samples lie in the lanes and units in the rows. Unit 0 of the input and of
 * every layer is always 1, so the weights from it are the biases.
 */
final class Perceptron {
    static final int HIDDEN_LAYERS = 3;

    /** By layer, a row for each unit and a lane for each of its inputs. Of the last, only row 0 counts. */
    final Panel[] weights = Panel.several(HIDDEN_LAYERS + 1, LANES);

    /** Random by He's rule, with an output near {@code bias}. */
    static Perceptron initial(RandomGenerator random, float bias) {
        Perceptron model = new Perceptron();
        double spread = Math.sqrt(2.0 / LANES);
        for (int input = 1; input < LANES; input++) {
            for (int layer = 0; layer < HIDDEN_LAYERS; layer++) {
                for (int unit = 1; unit < LANES; unit++) {
                    model.weights[layer].set(unit, input, (float) random.nextGaussian(0, spread));
                }
            }
            model.weights[HIDDEN_LAYERS].set(0, input, (float) random.nextGaussian(0, spread / 10));
        }
        for (int layer = 0; layer <= HIDDEN_LAYERS; layer++) {
            model.weights[layer].set(0, 0, layer < HIDDEN_LAYERS ? 1 : bias);
        }
        return model;
    }

    /** Room for the input, each hidden layer and the output. */
    static Panel[] activations() {
        return Panel.several(HIDDEN_LAYERS + 2, LANES);
    }

    /** From the input in the first panel to the output in row 0 of the last, which it returns. */
    Panel forward(Panel[] activations) {
        LayerKernels kernels = LayerKernels.current();
        for (int layer = 0; layer < HIDDEN_LAYERS; layer++) {
            kernels.multiply(
                    weights[layer], activations[layer], LANES, LayerKernels.Finish.RECTIFY, activations[layer + 1]);
        }
        Panel output = activations[HIDDEN_LAYERS + 1];
        kernels.multiply(
                weights[HIDDEN_LAYERS],
                activations[HIDDEN_LAYERS],
                LayerKernels.ROWS,
                LayerKernels.Finish.STORE,
                output);
        return output;
    }

    void setToMean(List<Perceptron> models) {
        for (int layer = 0; layer < weights.length; layer++) {
            weights[layer].clearFrom(0);
            for (Perceptron model : models) {
                weights[layer].add(model.weights[layer], LANES);
            }
            for (int cell = 0; cell < weights[layer].cells.length; cell++) {
                weights[layer].cells[cell] /= (float) models.size();
            }
        }
    }
}
