package trihop.engine.internal.learn;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import trihop.engine.internal.kernel.LayerKernels;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.method.Model;

/**
 * Layers of rectified units, and one output. Samples lie in the lanes and units in the rows. Unit 0 of the input and of every
 * layer is always 1, so the weights from it are the biases.
 *
 * <p>The kernels work on square panels, so a layer is cut into blocks of {@value Panel#LANES} units, and padded with zeros.
 */
final class Perceptron {
    /** The sizes of the input and of each hidden layer, counting unit 0. */
    final int[] sizes;
    /** By layer, block of its units and block of its inputs: a row for each unit and a lane for each input. */
    final Panel[][][] weights;

    /** All weights are 0. */
    Perceptron(int[] sizes) {
        this.sizes = sizes;
        weights = new Panel[sizes.length][][];
        for (int layer = 0; layer < sizes.length; layer++) {
            weights[layer] = new Panel[blocks(units(layer))][];
            for (int block = 0; block < weights[layer].length; block++) {
                weights[layer][block] = Panel.several(blocks(sizes[layer]), LANES);
            }
        }
    }

    static int blocks(int units) {
        return Math.ceilDiv(units, LANES);
    }

    /** Random by He's rule, with an output near {@code bias}. */
    static Perceptron initial(int[] sizes, RandomGenerator random, float bias) {
        Perceptron model = new Perceptron(sizes);
        int widest = Arrays.stream(sizes).max().orElseThrow();
        for (int input = 1; input < widest; input++) {
            for (int layer = 0; layer < sizes.length; layer++) {
                double spread = Math.sqrt(2.0 / sizes[layer]) / (model.isOutput(layer) ? 10 : 1);
                for (int unit = model.firstFreeUnit(layer); input < sizes[layer] && unit < model.units(layer); unit++) {
                    model.weights[layer][unit / LANES][input / LANES].set(
                            unit % LANES, input % LANES, (float) random.nextGaussian(0, spread));
                }
            }
        }
        for (int layer = 0; layer < sizes.length; layer++) {
            model.weights[layer][0][0].set(0, 0, model.isOutput(layer) ? bias : 1);
        }
        return model;
    }

    /** The perceptron whose {@link #arrays()} these are. */
    static Perceptron read(ModelArrays arrays, int[] sizes) {
        Perceptron model = new Perceptron(sizes);
        for (int layer = 0; layer < sizes.length; layer++) {
            float[][] rows = arrays.matrix(arrayName(layer), model.units(layer), sizes[layer]);
            for (int unit = 0; unit < rows.length; unit++) {
                for (int input = 0; input < sizes[layer]; input++) {
                    model.weights[layer][unit / LANES][input / LANES].set(
                            unit % LANES, input % LANES, rows[unit][input]);
                }
            }
        }
        return model;
    }

    /** For each layer, a row for each unit and a column for each input. The blocks and their padding are not saved. */
    Map<String, Model.Array> arrays() {
        Map<String, Model.Array> arrays = new HashMap<>();
        for (int layer = 0; layer < sizes.length; layer++) {
            float[][] rows = new float[units(layer)][sizes[layer]];
            for (int unit = 0; unit < rows.length; unit++) {
                for (int input = 0; input < sizes[layer]; input++) {
                    rows[unit][input] = weights[layer][unit / LANES][input / LANES].get(unit % LANES, input % LANES);
                }
            }
            arrays.put(arrayName(layer), Model.Array.of(rows));
        }
        return arrays;
    }

    private static String arrayName(int layer) {
        return "layer" + (layer + 1);
    }

    boolean isOutput(int layer) {
        return layer == sizes.length - 1;
    }

    int units(int layer) {
        return isOutput(layer) ? 1 : sizes[layer + 1];
    }

    /** A hidden layer's unit 0 stays constant. */
    int firstFreeUnit(int layer) {
        return isOutput(layer) ? 0 : 1;
    }

    /** How many rows of a block of this layer the kernel must compute. */
    int rows(int layer) {
        return isOutput(layer) ? LayerKernels.ROWS : LANES;
    }

    /** Room for the blocks of the input, of each hidden layer and of the output. */
    Panel[][] newActivations() {
        Panel[][] activations = new Panel[sizes.length + 1][];
        Arrays.setAll(activations, level -> Panel.several(blocks(level == 0 ? sizes[0] : units(level - 1)), LANES));
        return activations;
    }

    /** From the input in the first blocks to the output in row 0 of the last, which it returns. */
    Panel forward(Panel[][] activations) {
        LayerKernels kernels = LayerKernels.current();
        for (int layer = 0; layer < sizes.length; layer++) {
            Panel[] inputs = activations[layer];
            for (int block = 0; block < weights[layer].length; block++) {
                Panel out = activations[layer + 1][block];
                if (inputs.length == 1 && !isOutput(layer)) {
                    kernels.multiply(
                            weights[layer][block][0], inputs[0], LANES, LANES, LayerKernels.Finish.RECTIFY, out);
                } else {
                    multiply(weights[layer][block], inputs, rows(layer), LANES, out);
                    if (!isOutput(layer)) {
                        kernels.gate(out, out);
                    }
                }
            }
        }
        return activations[sizes.length][0];
    }

    /** A row of blocks times a column of blocks. */
    static void multiply(Panel[] row, Panel[] column, int rows, int depth, Panel out) {
        for (int block = 0; block < row.length; block++) {
            LayerKernels.current()
                    .multiply(
                            row[block],
                            column[block],
                            rows,
                            depth,
                            block == 0 ? LayerKernels.Finish.STORE : LayerKernels.Finish.ADD,
                            out);
        }
    }

    /** Every panel of weights, in a fixed order. */
    List<Panel> panels() {
        List<Panel> panels = new ArrayList<>();
        for (Panel[][] layer : weights) {
            for (Panel[] row : layer) {
                Collections.addAll(panels, row);
            }
        }
        return panels;
    }

    void setToMean(List<Perceptron> models) {
        List<Panel> own = panels();
        own.forEach(panel -> panel.clearFrom(0));
        for (Perceptron model : models) {
            List<Panel> terms = model.panels();
            for (int i = 0; i < own.size(); i++) {
                own.get(i).add(terms.get(i), LANES);
            }
        }
        for (Panel panel : own) {
            for (int cell = 0; cell < panel.cells.length; cell++) {
                panel.cells[cell] /= (float) models.size();
            }
        }
    }
}
