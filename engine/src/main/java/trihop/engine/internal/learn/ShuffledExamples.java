package trihop.engine.internal.learn;

import static trihop.engine.internal.kernel.Panel.LANES;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.sweep.Workers;

/**
 * Examples on the model's scales, in one random order that repeats view after view. Training takes them a panel at a time, and so
 * reads memory in order.
 */
final class ShuffledExamples {
    @FunctionalInterface
    interface Scale {
        void apply(int feature, float[] values, float[] scaled);
    }

    private final List<float[][]> views;
    private final int positives;
    private final int[] order;
    private final float[] exposures;

    /** It takes over the examples' columns, and rewrites them. */
    ShuffledExamples(Examples examples, Scale scale, RandomGenerator random, Workers workers) {
        views = examples.views;
        positives = examples.positives;
        order = Ascending.upTo(examples.size());
        IntArrays.shuffle(order, Random.from(random));
        exposures = new float[order.length];
        shuffle(examples.exposures, exposures);
        workers.run("Scaling", examples.features, false, () -> {
            float[] shuffled = new float[order.length];
            return feature -> {
                for (float[][] columns : views) {
                    shuffle(columns[feature], shuffled);
                    scale.apply(feature, shuffled, columns[feature]);
                }
            };
        });
    }

    private void shuffle(float[] values, float[] shuffled) {
        for (int i = 0; i < order.length; i++) {
            shuffled[i] = values[order[i]];
        }
    }

    /** Puts the examples of one panel of the endless order into the lanes. A label is 1 for a positive example, and else 0. */
    void take(long panel, Panel[] input, float[] laneExposures, float[] labels) {
        for (int lane = 0, count; lane < LANES; lane += count) {
            long place = panel * LANES + lane;
            float[][] columns = views.get((int) (place / order.length % views.size()));
            int first = (int) (place % order.length);
            count = Math.min(LANES - lane, order.length - first);
            for (int feature = 0; feature < columns.length; feature++) {
                System.arraycopy(
                        columns[feature],
                        first,
                        input[feature / LANES].cells,
                        Panel.offset(feature % LANES) + lane,
                        count);
            }
            System.arraycopy(exposures, first, laneExposures, lane, count);
            for (int i = 0; i < count; i++) {
                labels[lane + i] = (order[first + i] - positives) >>> 31;
            }
        }
    }
}
