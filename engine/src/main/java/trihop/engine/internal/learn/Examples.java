package trihop.engine.internal.learn;

import java.util.ArrayList;
import java.util.List;

/**
 * Labelled examples, drawn so that one whose true chance is q is positive with odds q × its exposure. Fitting those odds
 * undoes the sampling, with none of the noise of weights.
 */
public final class Examples {
    /** The first stands for the bias, and its values are not read. */
    final int features;

    /** The first examples are the positive ones. */
    public final int positives;

    final float[] exposures;
    final List<float[][]> views = new ArrayList<>();

    public Examples(int features, int positives, float[] exposures) {
        this.features = features;
        this.positives = positives;
        this.exposures = exposures;
    }

    /** Adds a way of seeing every example, and returns its columns to be filled: one for each feature, none negative. */
    public float[][] addView() {
        views.add(new float[features][size()]);
        return views.getLast();
    }

    int size() {
        return exposures.length;
    }
}
