package trihop.engine.profile;

import static trihop.engine.kernel.Panel.LANES;

import java.util.function.Supplier;
import trihop.engine.kernel.Panel;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.Workers;

/** The Pearson correlation of complete profiles: the dot product, once they are centred and of length 1. */
public class Correlation implements Scorer {
    /** Enough for the packing of the targets to cost about 3%. */
    private static final int PANELS_PER_TASK = 8;

    /** Below this share of its sum of squares, a profile's spread is rounding error. */
    private static final double CONSTANT = 1e-12;

    private final ProfileMatrix standardised;
    private final float[][] tails;

    /** Takes over the matrix, and closes it. */
    protected Correlation(ProfileMatrix standardised, Workers workers) {
        this.standardised = standardised;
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
    public int panelsPerTask() {
        return PANELS_PER_TASK;
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        return () -> new Filler() {
            private final TileProduct product = new TileProduct(standardised, standardised);

            @Override
            public void beginTask(Region region, int firstPanel, int endPanel, float floor) {
                product.compute(region, firstPanel, endPanel, new Cutoff(tails, floor));
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                float[] products = product.cells(tile);
                int first = product.offset(tile);
                for (int cell = 0; cell < tile.rowCount() * LANES; cell++) {
                    scores.cells[Panel.offset(0) + cell] = clamp(products[first + cell]);
                }
            }
        };
    }

    @Override
    public void close() {
        standardised.close();
    }
}
