package trihop.engine.internal.method.neighbours;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Ceilings;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.PartialProduct;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.network.Network;

/** The scores E A, where E is the adjacency matrix A with scaled columns: a sum over the common neighbours. */
public record SharedPartners(SparseMatrix first, SparseMatrix second) implements TileScores {
    /** Σ over the common neighbours of a weight that depends on the neighbour's degree. */
    static Scorer weighedByDegree(Network network, IntToDoubleFunction weight) {
        SparseMatrix a = network.adjacency().ones();
        return new SharedPartners(a.scaleColumns(z -> weight.applyAsDouble(a.rowLength(z))), a).scorer();
    }

    /** For entries of {@code second} that are at most 1. At best, all of the target's partners are then shared. */
    public Scorer scorer() {
        double[] sums = first.rowSums();
        double[] ceilings = Ceilings.fromEachOn(first, x -> sums[x]);
        return Scorer.of(this).withBounds(Bounds.of((source, target) -> (float) ceilings[target]));
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        PartialProduct product = new PartialProduct(first, second, pass.sources().length, pass.targets());
        return () -> new Filler() {
            private final PartialProduct.Multiplier sums = product.new Multiplier();

            @Override
            public void begin(Sources sources) {
                sums.compute(sources, Ascending.countBelow(product.columns, sources.protein(0)));
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                int rows = tile.rowCount();
                boolean unbroken = product.place(tile.target(rows - 1)) - product.place(tile.target(0)) == rows - 1;
                int run = unbroken ? rows : 1;
                for (int row = 0; row < rows; row += run) {
                    System.arraycopy(
                            sums.panel.cells,
                            Panel.offset(product.place(tile.target(row))),
                            scores.cells,
                            Panel.offset(row),
                            run * LANES);
                }
            }
        };
    }
}
