package trihop.engine.internal.method.profiles;

import java.lang.foreign.Arena;
import java.util.List;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.linalg.Correlation;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.linalg.TileProduct;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Region;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.sweep.Workers;

/**
 * The Pearson correlation over the conditions that both profiles have. Its six sums are tile products of the values,
 * their squares and a 0/1 matrix of presence. The rare pair for which float32 would cancel is redone in float64.
 */
final class PairwiseCorrelation implements TileScores {
    /** A spread below this share of its sum of squares has lost too many digits. */
    private static final double WELL_CONDITIONED = 0.1;

    /** A sum of squares below this may have lost terms to underflow. */
    private static final double TINY = 1e-25;

    private final double[][] profiles;

    private final DenseMatrix values;
    private final DenseMatrix squares;
    private final DenseMatrix present;

    /** NaN marks a missing value. */
    PairwiseCorrelation(double[][] profiles, int conditions, Arena arena, Workers workers) {
        this.profiles = profiles;
        values = Standardised.VALUES.of(profiles, conditions, arena, workers);
        squares = Standardised.SQUARES.of(profiles, conditions, arena, workers);
        present = Standardised.PRESENCE.of(profiles, conditions, arena, workers);
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        pass.groupPanels(2);
        return () -> new SumsFiller(pass.region());
    }

    private final class SumsFiller implements Filler {
        private final TileProduct count = new TileProduct(present, present);
        private final TileProduct x = new TileProduct(values, present);
        private final TileProduct y = new TileProduct(present, values);
        private final TileProduct xx = new TileProduct(squares, present);
        private final TileProduct yy = new TileProduct(present, squares);
        private final TileProduct xy = new TileProduct(values, values);

        private final Region region;

        SumsFiller(Region region) {
            this.region = region;
        }

        @Override
        public void beginTask(int firstPanel, int endPanel) {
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
            int panel = tile.panel();
            float[] counts = count.cells(panel), sumsX = x.cells(panel), sumsY = y.cells(panel);
            float[] squaresX = xx.cells(panel), squaresY = yy.cells(panel), products = xy.cells(panel);
            int first = count.offset(panel, tile.firstRow() + row);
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
