package trihop.engine.profile;

import trihop.engine.kernel.Panel;
import trihop.engine.network.PairTest;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.Workers;

/** The Pearson correlation of complete profiles: the dot product, once they are centred and of length 1. */
public class Correlation extends DotProducts {

    /** Below this share of its sum of squares, a profile's spread is rounding error. */
    private static final double CONSTANT = 1e-12;

    private final float[][] tails;

    /** Takes over the matrix, and closes it. */
    protected Correlation(ProfileMatrix standardised, Workers workers) {
        super(standardised, standardised);
        try {
            tails = Cutoff.tails(standardised, workers);
        } catch (RuntimeException | Error e) {
            standardised.close();
            throw e;
        }
    }

    /** The scorer of a table's rows, in which NaN marks a missing value. Negative correlations are ranked too. */
    public static Scorer ofRows(double[][] rows, int conditions, boolean anyMissing, PairTest ranked, Workers workers) {
        ProfileMatrix.requireRoom(
                anyMissing ? Standardised.values().length : 1,
                rows.length,
                conditions,
                workers,
                "use fewer rows or columns");
        if (anyMissing) {
            return new PairwiseCorrelation(rows, conditions, ranked, workers);
        }
        return new Correlation(Standardised.VALUES.of(rows, conditions, workers), workers) {
            @Override
            public float leastEvidence() {
                return -1;
            }

            @Override
            public boolean hasEvidence(int source, int target) {
                return ranked.holds(source, target);
            }
        };
    }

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

    @Override
    final Cutoff cutoff(float floor) {
        return new Cutoff(tails, floor);
    }

    @Override
    final void finish(Tile tile, Panel products) {
        for (int cell = Panel.offset(0); cell < Panel.offset(tile.rowCount()); cell++) {
            products.cells[cell] = clamp(products.cells[cell]);
        }
    }
}
