package trihop.engine.internal.method.neighbours;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Set;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SetKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.method.Method;
import trihop.engine.network.Network;

/** The Jaccard index J of two neighbourhoods: cn / (k_x + k_y − cn). */
public final class Jc {
    public static final Method METHOD = new Method(
            "jc",
            "Shared partners as a share of all the partners of both",
            "Jaccard 1901",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> new Jc(network).scorer());

    private final SparseMatrix a;
    /** The degrees, with 1 for 0, so that 0/0 is 0. */
    private final float[] sizes;

    public Jc(Network network) {
        a = network.adjacency().ones();
        sizes = new float[a.rowCount()];
        for (int x = 0; x < sizes.length; x++) {
            sizes[x] = Math.max(1, a.rowLength(x));
        }
    }

    public Scorer scorer() {
        TileScores scores = new SharedPartners(a, a)
                .then((tile, common) ->
                        fromCommon(common, tile.sources(), tile.regionRows(), tile.firstRow(), tile.rowCount()));
        return Scorer.of(scores).withBounds(Bounds.of((source, target) -> 1));
    }

    /** Turns counts of the sources' common neighbours with {@code count} proteins, from {@code from} on, into J. */
    public void fromCommon(Panel common, Sources sources, int[] proteins, int from, int count) {
        float[] laneSizes = new float[LANES];
        sources.spread(sizes, laneSizes);
        SetKernels.current().overUnion(common, count, laneSizes, sizes, proteins, from);
    }
}
