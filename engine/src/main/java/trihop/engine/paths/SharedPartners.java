package trihop.engine.paths;

import static trihop.engine.kernel.Panel.LANES;

import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import trihop.engine.kernel.Ascending;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TwoHops;

/** The scores E A, where E is the adjacency matrix A with scaled columns: a sum over the common neighbours. */
public class SharedPartners implements Scorer {
    private final SparseMatrix first;
    private final SparseMatrix second;
    private final double[] ceilings;

    public SharedPartners(SparseMatrix first, SparseMatrix second) {
        this.first = first;
        this.second = second;
        double[] sums = first.rowSums();
        ceilings = Ceilings.fromEachOn(first, x -> sums[x]);
    }

    /** Σ over the common neighbours of a weight that depends on the neighbour's degree. */
    public static Scorer weighedByDegree(Network network, IntToDoubleFunction weight) {
        SparseMatrix a = network.adjacency().ones();
        return new SharedPartners(a.scaleColumns(z -> weight.applyAsDouble(a.rowLength(z))), a);
    }

    /** Turns a tile's sums into scores. Whoever overrides this must override the ceiling too. */
    protected void finish(Tile tile, Panel sums) {}

    /** At best, all of the target's partners are shared. */
    @Override
    public float ceiling(int source, int target) {
        return (float) ceilings[target];
    }

    @Override
    public final Supplier<Filler> against(int[] targets) {
        SparseMatrix toTargets = second.keepColumns(targets);
        int[] rowOfTarget = Ascending.places(targets, second.rowCount());
        return () -> new Filler() {
            private final TwoHops sums = new TwoHops(first, toTargets, targets.length);

            @Override
            public void begin(Sources sources) {
                sums.compute(sources, Ascending.countBelow(targets, sources.protein(0)));
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                int rows = tile.rowCount();
                boolean unbroken = rowOfTarget[tile.target(rows - 1)] - rowOfTarget[tile.target(0)] == rows - 1;
                int run = unbroken ? rows : 1;
                for (int row = 0; row < rows; row += run) {
                    System.arraycopy(
                            sums.panel.cells,
                            Panel.offset(rowOfTarget[tile.target(row)]),
                            scores.cells,
                            Panel.offset(row),
                            run * LANES);
                }
                finish(tile, scores);
            }
        };
    }
}
