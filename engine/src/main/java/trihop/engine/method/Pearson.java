package trihop.engine.method;

import static trihop.engine.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.function.Supplier;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.profile.Correlation;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;

/** The correlation of columns x and y of A: (A²_xy − k_x k_y / n) over the columns' spreads. It needs no dense matrix. */
final class Pearson implements Scorer {
    static final Method METHOD = new Method(
            "pearson",
            "Correlation of two proteins' sets of partners",
            "Lei and Ruan 2013",
            "n^2",
            (network, parameters, workers) -> new Pearson(network));

    private final SparseMatrix a;

    /** 1 over each column's spread. */
    private final double[] scales;

    /** k / √n times that. */
    private final double[] centres;

    private Pearson(Network network) {
        a = network.adjacency();
        int n = a.rowCount();
        scales = new double[n];
        centres = a.rowSums();
        for (int x = 0; x < n; x++) {
            double squares = 0;
            for (int entry = a.offsets[x]; entry < a.offsets[x + 1]; entry++) {
                squares += (double) a.values[entry] * a.values[entry];
            }
            scales[x] = Correlation.inverseSpread(centres[x], squares, n);
            centres[x] *= scales[x] / Math.sqrt(n);
        }
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        SparseMatrix second = a.keepColumns(targets);
        int[] rowOfTarget = new int[a.rowCount()];
        for (int row = 0; row < targets.length; row++) {
            rowOfTarget[targets[row]] = row;
        }
        return () -> new Filler() {
            private final TwoHops common = new TwoHops(a, second, targets.length);
            private final double[] laneScales = new double[LANES];
            private final double[] laneCentres = new double[LANES];

            @Override
            public void begin(Sources sources) {
                common.compute(sources);
                Arrays.setAll(laneScales, lane -> scales[sources.protein(lane)]);
                Arrays.setAll(laneCentres, lane -> centres[sources.protein(lane)]);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                for (int row = 0; row < tile.rowCount(); row++) {
                    int y = tile.target(row);
                    for (int lane = 0; lane < LANES; lane++) {
                        double product = common.panel.get(rowOfTarget[y], lane) * (laneScales[lane] * scales[y]);
                        scores.set(row, lane, Correlation.clamp((float) (product - laneCentres[lane] * centres[y])));
                    }
                }
            }
        };
    }
}
