package trihop.engine.profile;

import static trihop.engine.kernel.Panel.LANES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import trihop.engine.kernel.Panel;
import trihop.engine.network.PairTest;
import trihop.engine.sweep.Floors;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.Workers;

/**
 * The Pearson correlation over the conditions that both profiles have. Its six sums are tile products of the values,
 * their squares and a 0/1 matrix of presence. The rare pair for which float32 would cancel is redone in float64.
 */
final class PairwiseCorrelation implements Scorer {
    /** A spread below this share of its sum of squares has lost too many digits. */
    private static final double WELL_CONDITIONED = 0.1;

    /** A sum of squares below this may have lost terms to underflow. */
    private static final double TINY = 1e-25;

    private final double[][] profiles;
    private final PairTest ranked;
    private final ProfileMatrix values;
    private final ProfileMatrix squares;
    private final ProfileMatrix present;

    /** NaN marks a missing value. */
    PairwiseCorrelation(double[][] profiles, int conditions, PairTest ranked, Workers workers) {
        this.ranked = ranked;
        this.profiles = profiles;
        List<ProfileMatrix> made = new ArrayList<>();
        try {
            values = Standardised.VALUES.of(profiles, conditions, workers);
            made.add(values);
            squares = Standardised.SQUARES.of(profiles, conditions, workers);
            made.add(squares);
            present = Standardised.PRESENCE.of(profiles, conditions, workers);
        } catch (RuntimeException | Error e) {
            made.forEach(ProfileMatrix::close);
            throw e;
        }
    }

    @Override
    public float leastEvidence() {
        return -1;
    }

    @Override
    public boolean hasEvidence(int source, int target) {
        return ranked.holds(source, target);
    }

    @Override
    public int panelsPerTask() {
        return 2;
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        return SumsFiller::new;
    }

    @Override
    public void close() {
        List.of(values, squares, present).forEach(ProfileMatrix::close);
    }

    private final class SumsFiller implements Filler {
        private final TileProduct count = new TileProduct(present, present);
        private final TileProduct x = new TileProduct(values, present);
        private final TileProduct y = new TileProduct(present, values);
        private final TileProduct xx = new TileProduct(squares, present);
        private final TileProduct yy = new TileProduct(present, squares);
        private final TileProduct xy = new TileProduct(values, values);

        @Override
        public void beginTask(Region region, int firstPanel, int endPanel, Floors floors) {
            for (TileProduct product : List.of(count, x, y, xx, yy, xy)) {
                product.compute(region, firstPanel, endPanel, null);
            }
        }

        @Override
        public void fill(Tile tile, Panel scores) {
            for (int row = 0; row < tile.rowCount(); row++) {
                fillRow(tile, row, scores);
            }
        }

        private void fillRow(Tile tile, int row, Panel scores) {
            float[] counts = count.cells(tile), sumsX = x.cells(tile), sumsY = y.cells(tile);
            float[] squaresX = xx.cells(tile), squaresY = yy.cells(tile), products = xy.cells(tile);
            int first = count.offset(tile) + row * LANES;
            for (int rest = tile.wanted(row); rest != 0; rest &= rest - 1) {
                int lane = Integer.numberOfTrailingZeros(rest);
                int at = first + lane;
                double inverse = 1.0 / counts[at];
                double spreadX = squaresX[at] - inverse * sumsX[at] * sumsX[at];
                double spreadY = squaresY[at] - inverse * sumsY[at] * sumsY[at];
                double correlation = 0;
                if (spreadX > WELL_CONDITIONED * squaresX[at] + TINY
                        && spreadY > WELL_CONDITIONED * squaresY[at] + TINY) {
                    correlation = (products[at] - inverse * sumsX[at] * sumsY[at]) / Math.sqrt(spreadX * spreadY);
                } else if (counts[at] > 1) {
                    correlation = Correlation.overShared(
                            profiles[tile.sources().protein(lane)], profiles[tile.target(row)], 0);
                }
                scores.set(row, lane, Correlation.clamp((float) correlation));
            }
        }
    }
}
