package trihop.engine.method;

import static trihop.engine.kernel.Panel.LANES;

import java.util.Set;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SetKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.paths.SharedPartners;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;

/** The Jaccard index J of two neighbourhoods: cn / (k_x + k_y − cn). */
final class Jc extends SharedPartners {
    static final Method METHOD = new Method(
            "jc",
            "Shared partners as a share of all the partners of both",
            "Jaccard 1901",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> new Jc(network.adjacency().ones()));

    /** The degrees, with 1 for 0, so that 0/0 is 0. */
    private final float[] sizes;

    Jc(SparseMatrix a) {
        super(a, a);
        sizes = new float[a.rowCount()];
        for (int x = 0; x < sizes.length; x++) {
            sizes[x] = Math.max(1, a.rowLength(x));
        }
    }

    @Override
    protected void finish(Tile tile, Panel sums) {
        fromCommon(sums, tile.sources(), tile.regionRows(), tile.firstRow(), tile.rowCount());
    }

    /** Turns counts of the sources' common neighbours with {@code count} proteins, from {@code from} on, into J. */
    void fromCommon(Panel common, Sources sources, int[] proteins, int from, int count) {
        float[] laneSizes = new float[LANES];
        sources.spread(sizes, laneSizes);
        SetKernels.current().overUnion(common, count, laneSizes, sizes, proteins, from);
    }

    @Override
    public float ceiling(int source, int target) {
        return 1;
    }
}
