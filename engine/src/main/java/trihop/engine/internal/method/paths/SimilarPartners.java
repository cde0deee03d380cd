package trihop.engine.internal.method.paths;

import java.util.function.Supplier;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.method.neighbours.Jc;
import trihop.engine.internal.sweep.DirectedMeasure;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.HopsToTargets;
import trihop.engine.internal.sweep.PartialProduct;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.ReverseHalves;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.network.Network;

/** H(x, y) + H(y, x), where H(x, y) gathers the Jaccard index J(x, v) over y's partners v. */
final class SimilarPartners implements TileScores, DirectedMeasure {
    /** A kernel with the form of {@link SparseKernels#gather}. */
    @FunctionalInterface
    interface Gather {
        void apply(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out);
    }

    private final SparseMatrix a;
    private final Jc jaccard;
    private final Gather gather;

    SimilarPartners(Network network, Gather gather) {
        this.gather = gather;
        a = network.adjacency().ones();
        jaccard = new Jc(network);
    }

    @Override
    public int quantityCount() {
        return 1;
    }

    @Override
    public Supplier<Measurer> between(int[] allSources, int[] targets) {
        HopsToTargets route = new HopsToTargets(a, a, a, allSources.length, targets);
        int[] thirds = route.twoHops.columns;
        return () -> new Measurer() {
            private final PartialProduct.Multiplier similarity = route.twoHops.new Multiplier();
            private final int[] places = new int[Tile.ROWS];

            @Override
            public void begin(Sources sources) {
                similarity.compute(sources, 0);
                jaccard.fromCommon(similarity.panel, sources, thirds, 0, thirds.length);
            }

            @Override
            public void measure(int[] rows, int from, int count, Panel[] quantities) {
                route.twoHops.findPlaces(rows, from, count, places);
                gather.apply(route.last, places, 0, count, similarity.panel, quantities[0]);
            }
        };
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        Supplier<Measurer> measurers = between(pass.sources(), pass.targets());
        ReverseHalves reverse = pass.inReverse(this);
        return () -> new Filler() {
            private final Measurer measurer = measurers.get();
            private final Panel[] forward = Panel.several(1, Tile.ROWS);

            @Override
            public void begin(Sources sources) {
                measurer.begin(sources);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                measurer.measure(tile.regionRows(), tile.firstRow(), tile.rowCount(), forward);
                reverse.read(tile, 0, scores);
                scores.add(forward[0], tile.rowCount());
            }
        };
    }
}
