package trihop.engine.internal.method.factors;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.BreadthFirst;
import trihop.engine.internal.linalg.Spectrum;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.PairScores;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** 1 / (1 + distance), in the classical multidimensional scaling of hop distances within the largest component. */
public final class Mds {
    private static final TypedParameter<Integer> DIMENSIONS =
            TypedParameter.count("dimensions", "of the map", 7, 1, 1024);

    public static final Method METHOD = new Method(
            "mds",
            "Nearness in a low-dimensional map of the largest component",
            "Kuchaiev et al. 2009",
            "n m + n^2, and 4n^2 bytes",
            Set.of(),
            List.of(DIMENSIONS.listing()),
            Mds::prepare);

    /** Proteins with the same partners share a point, up to a rounding error that must not order them. */
    private static final float SAME_PLACE = 2e-5f;

    private Mds() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int dimensions = DIMENSIONS.in(parameters);
        SparseMatrix a = network.adjacency();

        int[] inside = BreadthFirst.components(a).stream()
                .max(Comparator.<int[]>comparingInt(members -> members.length))
                .orElse(new int[0]);
        float[][] points = new float[a.rowCount()][0];
        int[] places = Ascending.places(inside, a.rowCount());
        SparseMatrix connected = a.keepRows(inside, inside.length, x -> places[x]);
        try (Spectrum spectrum = Spectrum.largest(
                arena -> new HopProducts(connected, arena, workers).matrix,
                inside.length,
                dimensions,
                "mds",
                workers)) {
            float[][] placed = spectrum.points(value -> Math.sqrt(Math.max(0, value)));
            for (int i = 0; i < inside.length; i++) {
                points[inside[i]] = placed[i];
            }
        }
        return Scorer.of(PairScores.inTiles(() -> (sources, targets, count, scores) -> {
                    for (int pair = 0; pair < count; pair++) {
                        scores[pair] = nearness(points[sources[pair]], points[targets[pair]]);
                    }
                }))
                .withPrefilter(_ -> new NearPoints(points, SAME_PLACE));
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
