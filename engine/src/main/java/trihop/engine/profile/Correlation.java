package trihop.engine.profile;

import trihop.engine.kernel.Panel;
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

    /** The factor that gives centred values length 1; 0 for a constant profile, which thus correlates 0. */
    public static double inverseSpread(double sum, double sumOfSquares, int count) {
        double spread = sumOfSquares - sum * sum / count;
        return spread > CONSTANT * sumOfSquares ? 1 / Math.sqrt(spread) : 0;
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
