package trihop.engine.learn;

import java.util.stream.IntStream;
import trihop.engine.kernel.LayerKernels;
import trihop.engine.kernel.Panel;
import trihop.engine.profile.Correlation;
import trihop.engine.sweep.Workers;

/** Puts each feature on a standardised log scale that is linear below the feature's median among the positives. */
final class Scaling {
    /** Where the median lands before log(1 + x) is taken. */
    private static final double MEDIAN = 1.5;

    private static final int CHUNK = 1 << 10;
    private static final int MAX_VALUES_FOR_MEDIAN = 10_000;

    private final float[] scales = new float[Examples.FEATURES];
    private final float[] gains = new float[Examples.FEATURES];
    private final float[] offsets = new float[Examples.FEATURES];

    Scaling(Examples examples, Workers workers) {
        offsets[0] = 1;
        workers.run(
                "Scaling",
                Examples.FEATURES - 1,
                false,
                () -> task -> fit(task + 1, examples.views.getFirst()[task + 1], examples.positives));
    }

    /** The examples on these scales, one after another and view after view. */
    float[] scale(Examples examples, Workers workers) {
        float[] scaled = new float[examples.views.size() * examples.size() * Examples.FEATURES];
        for (int view = 0; view < examples.views.size(); view++) {
            float[][] columns = examples.views.get(view);
            int first = view * examples.size() * Examples.FEATURES;
            workers.inRuns("Scaling", examples.size(), CHUNK, (from, to) -> {
                for (int feature = 0; feature < Examples.FEATURES; feature++) {
                    scale(feature, columns[feature], from, to, scaled, first);
                }
            });
        }
        return scaled;
    }

    /** Turns one row of each feature's panel into a layer of input. */
    void apply(Panel[] features, int row, Panel input) {
        LayerKernels.current().squash(features, row, scales, gains, offsets, input);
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
        scales[feature] = scale;
        gains[feature] = (float) (Correlation.inverseSpread(sum, squares, values.length) * Math.sqrt(values.length));
        offsets[feature] = (float) (-sum / Math.max(1, values.length) * gains[feature]);
    }

    private void scale(int feature, float[] values, int from, int to, float[] scaled, int first) {
        for (int i = from; i < to; i++) {
            scaled[first + i * Examples.FEATURES + feature] =
                    Math.fma(LayerKernels.softLog(values[i], scales[feature]), gains[feature], offsets[feature]);
        }
    }
}
