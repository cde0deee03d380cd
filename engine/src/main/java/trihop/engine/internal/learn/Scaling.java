package trihop.engine.internal.learn;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import trihop.engine.internal.kernel.LayerKernels;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.linalg.Correlation;
import trihop.engine.method.Model;
import trihop.engine.sweep.Workers;

/** Puts each feature on a standardised log scale that is linear below the feature's median among the positives. */
final class Scaling {
    /** Where the median lands before log(1 + x) is taken. */
    private static final double MEDIAN = 1.5;

    private static final int MAX_VALUES_FOR_MEDIAN = 10_000;

    private static final String SCALES = "scales";
    private static final String GAINS = "gains";
    private static final String OFFSETS = "offsets";

    private final int featureCount;

    // By block of features. The gains of the padding stay 0.
    private final float[][] scales;
    private final float[][] gains;
    private final float[][] offsets;

    Scaling(Examples examples, Workers workers) {
        featureCount = examples.features;
        scales = new float[Perceptron.blocks(examples.features)][LANES];
        gains = new float[scales.length][LANES];
        offsets = new float[scales.length][LANES];
        offsets[0][0] = 1;
        workers.run(
                "Scaling",
                examples.features - 1,
                false,
                () -> task -> fit(task + 1, examples.views.getFirst()[task + 1], examples.positives));
    }

    /** The scaling whose {@link #arrays()} these are. */
    Scaling(ModelArrays arrays, int featureCount) {
        this.featureCount = featureCount;
        scales = padded(arrays.vector(SCALES, featureCount));
        gains = padded(arrays.vector(GAINS, featureCount));
        offsets = padded(arrays.vector(OFFSETS, featureCount));
    }

    Map<String, Model.Array> arrays() {
        return Map.of(SCALES, unpadded(scales), GAINS, unpadded(gains), OFFSETS, unpadded(offsets));
    }

    /** Puts values of one feature on its scale. */
    void apply(int feature, float[] values, float[] scaled) {
        float scale = scales[feature / LANES][feature % LANES];
        float gain = gains[feature / LANES][feature % LANES];
        float offset = offsets[feature / LANES][feature % LANES];
        for (int i = 0; i < values.length; i++) {
            scaled[i] = Math.fma(LayerKernels.softLog(values[i], scale), gain, offset);
        }
    }

    /** The features in whole blocks. The last is padded with any of them. */
    Panel[][] inBlocks(Panel[] features) {
        Panel[][] blocks = new Panel[scales.length][LANES];
        for (int feature = 0; feature < width(); feature++) {
            blocks[feature / LANES][feature % LANES] = features[Math.min(feature, features.length - 1)];
        }
        return blocks;
    }

    /** Turns one row of each feature's panel into a layer of input. */
    void apply(Panel[][] blocks, int row, Panel[] input) {
        for (int block = 0; block < blocks.length; block++) {
            LayerKernels.current()
                    .squash(blocks[block], row, scales[block], gains[block], offsets[block], input[block]);
        }
    }

    private static float[][] padded(float[] values) {
        float[][] blocks = new float[Perceptron.blocks(values.length)][];
        Arrays.setAll(blocks, block -> Arrays.copyOfRange(values, block * LANES, (block + 1) * LANES));
        return blocks;
    }

    private Model.Array unpadded(float[][] blocks) {
        return Model.Array.of(Arrays.copyOf(Model.Array.of(blocks).values(), featureCount));
    }

    private int width() {
        return scales.length * LANES;
    }

    private void fit(int feature, float[] values, int positives) {
        int stride = Math.ceilDiv(positives + 1, MAX_VALUES_FOR_MEDIAN);
        double[] typical = IntStream.range(0, positives / stride)
                .mapToDouble(i -> values[i * stride])
                .filter(value -> value > 0)
                .sorted()
                .toArray();
        float scale = typical.length == 0 ? 1 : (float) (MEDIAN / typical[typical.length / 2]);
        double sum = 0;
        double squares = 0;
        for (float value : values) {
            double log = LayerKernels.softLog(value, scale);
            sum += log;
            squares += log * log;
        }
        scales[feature / LANES][feature % LANES] = scale;
        gains[feature / LANES][feature % LANES] =
                (float) (Correlation.inverseSpread(sum, squares, values.length) * Math.sqrt(values.length));
        offsets[feature / LANES][feature % LANES] =
                (float) (-sum / Math.max(1, values.length) * gains[feature / LANES][feature % LANES]);
    }
}
