package trihop.engine.method;

import java.util.function.Supplier;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.paths.Route;
import trihop.engine.sweep.Halves;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TwoHops;
import trihop.engine.sweep.Workers;

/** H(x, y) + H(y, x), where H(x, y) gathers the Jaccard index J(x, v) over y's partners v. */
abstract class SimilarPartners implements Scorer {
    final Network network;
    final Workers workers;
    final SparseMatrix a;
    final Jc jaccard;

    private final Halves half = new Halves() {
        @Override
        public int count() {
            return 1;
        }

        @Override
        public Supplier<Gauge> against(int[] targets) {
            Route route = new Route(a, a, targets);
            return () -> new Gauge() {
                private final TwoHops similarity = route.twoHops(a);

                @Override
                public void begin(Sources sources) {
                    similarity.compute(sources, 0);
                    jaccard.fromCommon(similarity.panel, sources, route.thirds, 0, route.thirds.length);
                }

                @Override
                public void measure(int[] rows, int from, int count, Panel[] halves) {
                    gather(route.last, rows, from, count, similarity.panel, halves[0]);
                }
            };
        }
    };

    SimilarPartners(Network network, Workers workers) {
        this.network = network;
        this.workers = workers;
        a = network.adjacency().ones();
        jaccard = new Jc(a);
    }

    /** A kernel with the form of {@link SparseKernels#gather}. */
    abstract void gather(SparseMatrix matrix, int[] rows, int from, int count, Panel panel, Panel out);

    @Override
    public final Halves halves() {
        return half;
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        Supplier<Halves.Gauge> gauges = half.against(targets);
        return () -> new Filler() {
            private final Halves.Gauge gauge = gauges.get();
            private final Panel[] forward = Panel.several(1, Tile.ROWS);

            @Override
            public void begin(Sources sources) {
                gauge.begin(sources);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                gauge.measure(tile.regionRows(), tile.firstRow(), tile.rowCount(), forward);
                tile.reverseHalf(0, scores);
                scores.add(forward[0], tile.rowCount());
            }
        };
    }
}
