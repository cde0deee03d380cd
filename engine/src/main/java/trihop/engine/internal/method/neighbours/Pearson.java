package trihop.engine.internal.method.neighbours;

import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.Correlation;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.method.Method;

/** The correlation of columns x and y of A: (A²_xy − k_x k_y / n) over the columns' spreads. It needs no dense matrix. */
public final class Pearson implements Filler.Transform {
    public static final Method METHOD = new Method(
            "pearson",
            "Correlation of two proteins' sets of partners",
            "Lei and Ruan 2013",
            "n^2",
            Set.of(Method.Trait.WEIGHTED),
            (network, parameters, workers) -> of(network.adjacency()));

    /** 1 over each column's spread. */
    private final double[] scales;

    /** k / √n times that. */
    private final double[] centres;

    /** Brings each protein's weights near 1, lest their products underflow. A power of two changes no digit of a correlation. */
    private static Scorer of(SparseMatrix a) {
        int[] exponents = DoubleStream.of(a.rowSums())
                .mapToInt(sum -> sum > 0 && sum < 1 ? -Math.getExponent(sum) : 0)
                .toArray();
        SharedPartners products = IntStream.of(exponents).allMatch(exponent -> exponent == 0)
                ? new SharedPartners(a, a)
                : new SharedPartners(
                        a.mapped((row, column, value) -> Math.scalb(value, exponents[row])),
                        a.mapped((row, column, value) -> Math.scalb(value, exponents[column])));
        return Scorer.of(products.then(new Pearson(products.first()))).withBounds(Bounds.of((source, target) -> 1));
    }

    private Pearson(SparseMatrix a) {
        int n = a.rowCount();
        scales = new double[n];
        centres = a.rowSums();
        double[] squares = a.rowSums((x, y, value) -> value * value);
        for (int x = 0; x < n; x++) {
            scales[x] = Correlation.inverseSpread(centres[x], squares[x], n);
            centres[x] *= scales[x] / Math.sqrt(n);
        }
    }

    @Override
    public void apply(Tile tile, Panel sums) {
        for (int lane = 0; lane < tile.sources().count(); lane++) {
            double scale = scales[tile.sources().protein(lane)];
            double centre = centres[tile.sources().protein(lane)];
            for (int row = 0; row < tile.rowCount(); row++) {
                int y = tile.target(row);
                sums.set(row, lane, Correlation.clamp((float)
                        (sums.get(row, lane) * (scale * scales[y]) - centre * centres[y])));
            }
        }
    }
}
