package trihop.engine.internal.linalg;

/** The arithmetic of Pearson's correlation. */
public final class Correlation {
    /** Below this share of its sum of squares, a profile's spread is rounding error. */
    private static final double CONSTANT = 1e-12;

    private Correlation() {}

    /** The factor that gives centred values length 1; 0 for a constant profile, which thus correlates 0. */
    public static double inverseSpread(double sum, double sumOfSquares, int count) {
        double spread = sumOfSquares - sum * sum / count;
        return spread > CONSTANT * sumOfSquares ? 1 / Math.sqrt(spread) : 0;
    }

    /** Of one pair in float64, where neither is NaN. It measures from the first such values, so that a constant profile sums to 0. */
    public static double overShared(double[] a, double[] b, double ifUndefined) {
        double x = 0, y = 0, xx = 0, yy = 0, xy = 0;
        int count = 0;
        for (int k = 0, origin = 0; k < Math.min(a.length, b.length); k++) {
            if (!Double.isNaN(a[k] + b[k])) {
                origin = count++ == 0 ? k : origin;
                double u = a[k] - a[origin];
                double v = b[k] - b[origin];
                x += u;
                y += v;
                xx += u * u;
                yy += v * v;
                xy += u * v;
            }
        }
        double scale = inverseSpread(x, xx, count) * inverseSpread(y, yy, count);
        return scale > 0 ? (xy - x * y / count) * scale : ifUndefined;
    }

    /** Undoes what rounding may add to a correlation of ±1. */
    public static float clamp(float correlation) {
        return correlation > 1 ? 1 : correlation < -1 ? -1 : correlation;
    }
}
