package trihop.engine.internal.method.diffusion;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.SparseRows;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * S ← c W S Wᵀ with the diagonal set to 1, W being D⁻¹A. Setting it adds a diagonal matrix E_t in round t, so that after T rounds
 * S = Σ c^t W^t E_(T−t) (Wᵀ)^t (Kusumoto et al. 2014). Each column is thus T hops out and T back, and no dense matrix is kept.
 */
public final class SimRank implements TileScores {
    private static final TypedParameter<Double> DECAY =
            TypedParameter.between("decay", "the share of likeness that each round passes on", 0.8, 0.001, 1);
    private static final TypedParameter<Integer> ROUNDS = TypedParameter.count("rounds", "how many", 5, 1, 50);

    public static final Method METHOD = new Method(
            "simrank",
            "Proteins are alike if their partners are alike",
            "Jeh and Widom 2002",
            "rounds^2 n m / 2",
            Set.of(),
            List.of(DECAY.listing(), ROUNDS.listing()),
            (network, parameters, workers) -> Scorer.of(new SimRank(network, parameters, workers))
                    .withPrefilter(_ -> new FewPartners(network, DECAY.in(parameters))));

    private final double decay;
    private final int rounds;
    private final int n;
    private final SparseMatrix walk;
    private final SparseMatrix out;
    private final SparseMatrix back;

    /** The diagonals of E_0 to E_(T−1). */
    private final double[][] additions;

    private SimRank(Network network, Parameters parameters, Workers workers) {
        decay = DECAY.in(parameters);
        rounds = ROUNDS.in(parameters);
        SparseMatrix a = network.adjacency().ones();
        n = a.rowCount();
        walk = a.mapped((x, y, one) -> 1.0 / a.rowLength(x));
        out = a.mapped((x, y, one) -> 1.0 / a.rowLength(y));
        back = a.mapped((x, y, one) -> decay / a.rowLength(x));
        additions = new double[rounds][n];
        for (double[] addition : additions) {
            Arrays.fill(addition, 1);
        }
        // E_r(x) = 1 − Σ over t from 1 of c^t Σ_v W^t(x, v)² E_(r−t)(v). Only t = 1 needs the round before, so one pass
        // serves two.
        SparseMatrix oneHop = walk.mapped((x, v, share) -> decay * share * share);
        for (int round = 1; round < rounds; round++) {
            double[] addition = additions[round];
            double[] term = oneHop.times(additions[round - 1]);
            Arrays.setAll(addition, x -> addition[x] - term[x]);
            if (round % 2 == 1 && round + 1 < rounds) {
                subtractLongerWalks(round - 1, network, workers);
            }
        }
    }

    /** Subtracts from the later additions the terms with t from 2 that hold E_first or E_(first+1). */
    private void subtractLongerWalks(int first, Network network, Workers workers) {
        SparseRows rows = new SparseRows();
        for (int round = first; round < first + 2; round++) {
            for (int v = 0; v < n; v++) {
                rows.add(v, additions[round][v]);
            }
            rows.endRow();
        }
        SparseMatrix weights = rows.build();
        int[] everyone = Ascending.upTo(n);
        workers.run("SimRank round " + (first + 2), Math.ceilDiv(n, LANES), false, () -> new Workers.Worker() {
            private final Sources sources = new Sources(network);
            private final Hops hops = new Hops(walk);
            private final Panel squares = new Panel(n);
            private final Panel sums = new Panel(2);

            @Override
            public void run(int panel) {
                sources.load(everyone, panel);
                hops.begin(sources);
                for (int t = 2; first + t < rounds; t++) {
                    if (t > 2) {
                        hops.hop(out);
                    }
                    squares.square(hops.panel());
                    int count = Math.min(2, rounds - first - t);
                    SparseKernels.current().gather(weights, new int[] {0, 1}, 0, count, squares, sums);
                    for (int row = 0; row < count; row++) {
                        subtract(Math.pow(decay, t), row, additions[first + row + t]);
                    }
                }
            }

            private void subtract(double discount, int row, double[] addition) {
                for (int lane = 0; lane < sources.count(); lane++) {
                    addition[sources.protein(lane)] -= discount * sums.get(row, lane);
                }
            }
        });
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        SparseMatrix firstTerm = walk.scaleColumns(v -> additions[rounds - 1][v]);
        List<SparseMatrix> diagonals = Arrays.stream(additions)
                .map(e -> SparseMatrix.diagonal(n, v -> e[v]))
                .toList();
        int[] everyone = Ascending.upTo(n);
        return () -> new Filler() {
            private final Hops hops = new Hops(walk);

            // E_(T−t) (Wᵀ)^t, for t from 2.

            private final Panel[] terms = Panel.several(Math.max(0, rounds - 2), n);

            @Override
            public void begin(Sources sources) {
                hops.begin(sources);
                for (int t = 2; t < rounds; t++) {
                    SparseKernels.current()
                            .gather(diagonals.get(rounds - t), everyone, 0, n, hops.panel(), terms[t - 2]);
                    hops.hop(out);
                }
                if (rounds == 1) {
                    hops.panel().clearFrom(0);
                }
                for (int t = rounds - 1; t >= 1; t--) {
                    hops.hop(back);
                    if (t > 1) {
                        hops.panel().add(terms[t - 2], n);
                    }
                }
                hops.addRows(firstTerm, sources);
                keepLeavesTied(sources, hops.panel());
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                hops.finish(back, tile, scores);
            }
        };
    }

    /** Two proteins with one and the same partner h score c S_hh. That is exactly c, and they are many: rounding must not order them. */
    private void keepLeavesTied(Sources sources, Panel columns) {
        for (int lane = 0; lane < sources.count(); lane++) {
            int x = sources.protein(lane);
            if (walk.rowLength(x) == 1) {
                columns.set(walk.column(walk.start(x)), lane, 1);
            }
        }
    }
}
