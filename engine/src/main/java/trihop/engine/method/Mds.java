package trihop.engine.method;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import trihop.engine.dense.Lapack;
import trihop.engine.dense.Matrix;
import trihop.engine.dense.Spectrum;
import trihop.engine.kernel.BreadthFirst;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.sweep.Finished;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/** 1 / (1 + distance), in the classical multidimensional scaling of hop distances within the largest component. */
final class Mds {
    static final Method METHOD = new Method(
            "mds",
            "Nearness in a low-dimensional map of the largest component",
            "Kuchaiev et al. 2009",
            "n^3, and 4n^2 bytes",
            Set.of(),
            List.of(new Method.Parameter("dimensions", "of the map; default 7")),
            Mds::prepare);

    /** Proteins with the same partners share a point, up to a rounding error that must not order them. */
    private static final float SAME_PLACE = 2e-5f;

    private Mds() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int dimensions = parameters.count("dimensions", 7, 1, 1024);
        SparseMatrix a = network.adjacency();

        int[] inside = BreadthFirst.components(a).stream()
                .max(Comparator.<int[]>comparingInt(members -> members.length))
                .orElse(new int[0]);
        Lapack.requireRoom(inside.length, Matrix.bytes(inside.length, inside.length + 2 * dimensions), "mds");
        float[][] points = new float[a.rowCount()][0];
        try (Arena arena = Arena.ofShared()) {
            float[][] placed = Spectrum.largest(
                            () -> innerProducts(a, inside, arena, workers),
                            inside.length,
                            dimensions,
                            new Lapack(workers),
                            arena)
                    .points(value -> Math.sqrt(Math.max(0, value)));
            for (int i = 0; i < inside.length; i++) {
                points[inside[i]] = placed[i];
            }
        }
        return targets -> () -> Finished.of((x, y, unset) -> nearness(points[x], points[y]));
    }

    /** −½ the squared distances, centred by row and by column. */
    private static Matrix innerProducts(SparseMatrix a, int[] inside, Arena arena, Workers workers) {
        int size = inside.length;
        Matrix products = new Matrix(arena, size, size);
        double[] means = new double[size];
        workers.run("Measuring distances", size, false, () -> {
            BreadthFirst search = new BreadthFirst(a);
            return column -> {
                int[] hops = search.hopsFrom(inside[column]);
                double sum = 0;
                for (int row = 0; row < size; row++) {
                    float half = -0.5f * hops[inside[row]] * hops[inside[row]];
                    products.set(row, column, half);
                    sum += half;
                }
                means[column] = sum / size;
            };
        });
        double mean = Arrays.stream(means).average().orElse(0);
        workers.run("Centring", size, false, () -> column -> {
            for (int row = column; row < size; row++) {
                products.set(row, column, (float) (products.get(row, column) - means[row] - means[column] + mean));
            }
        });
        return products;
    }

    /** A protein outside the component has no coordinates. */
    private static float nearness(float[] x, float[] y) {
        if (x.length == 0 || y.length == 0) {
            return 0;
        }
        float squared = 0;
        for (int i = 0; i < x.length; i++) {
            squared += (x[i] - y[i]) * (x[i] - y[i]);
        }
        return squared < SAME_PLACE * SAME_PLACE ? 1 : 1 / (1 + (float) Math.sqrt(squared));
    }
}
