package trihop.engine.internal.method.factors;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.Arena;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.SymmetricMatrix;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.method.neighbours.SharedPartners;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * AB + (AB)ᵀ, where column j of B is the ridge regression of A's column j on the others. With P = (A² + λI)⁻¹ that is
 * 2A_xy − (AP)_xy (1/P_xx + 1/P_yy), in which P's sign cancels.
 */
public final class Ease implements TileScores {
    private static final TypedParameter<Double> RIDGE =
            TypedParameter.between("ridge", "the penalty on the regression's weights", 60, 0.001, 1e9);

    public static final Method METHOD = new Method(
            "ease",
            "Predicts each protein's partners from all others' by ridge regression",
            "Steck 2019",
            "n^3, and 2n^2 bytes",
            Set.of(),
            List.of(RIDGE.listing()),
            Ease::prepare);

    private final SparseMatrix a;
    private final SymmetricMatrix precision;
    private final float[] inverseDiagonal;

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        double ridge = RIDGE.in(parameters);
        int n = network.proteinCount();
        Arena reserved = workers.memory()
                .reserve(
                        SymmetricMatrix.bytes(n),
                        "ease on " + n + " proteins",
                        "use learned, which needs no dense matrix");
        return Scorer.holding(reserved::close, () -> Scorer.of(new Ease(network, ridge, workers)));
    }

    private Ease(Network network, double ridge, Workers workers) {
        a = network.adjacency().ones();
        int n = a.rowCount();
        precision = new SymmetricMatrix(n, workers);
        new Sweep(network, Scorer.of(new SharedPartners(a, a)), workers)
                .run(CandidatePairs.all(n, true), () -> this::store);
        for (int x = 0; x < n; x++) {
            precision.set(x, x, (float) (a.rowLength(x) + ridge));
        }
        try {
            precision.invertAndNegate(workers);
        } catch (ArithmeticException e) {
            throw new RefusedException("the matrix is too near to singular for float32; raise the ridge", e);
        }
        inverseDiagonal = new float[n];
        for (int x = 0; x < n; x++) {
            inverseDiagonal[x] = 1 / precision.get(x, x);
        }
    }

    private void store(Tile tile) {
        for (int row = 0; row < tile.rowCount(); row++) {
            for (int rest = tile.wanted(row); rest != 0; rest &= rest - 1) {
                int lane = Integer.numberOfTrailingZeros(rest);
                precision.set(
                        tile.sources().protein(lane),
                        tile.target(row),
                        tile.scores(0).get(row, lane));
            }
        }
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        return () -> new Filler() {
            private final Panel columns = new Panel(a.rowCount());
            private final float[] ofLane = new float[LANES];

            @Override
            public void begin(Sources sources) {
                sources.spread(inverseDiagonal, ofLane);
                for (int v = 0; v < a.rowCount(); v++) {
                    for (int lane = 0; lane < sources.count(); lane++) {
                        columns.set(v, lane, precision.get(v, sources.protein(lane)));
                    }
                }
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                SparseKernels.current().gather(a, tile.regionRows(), tile.firstRow(), tile.rowCount(), columns, scores);
                for (int row = 0; row < tile.rowCount(); row++) {
                    int y = tile.target(row);
                    int edges = tile.sources().adjacentTo(y);
                    for (int lane = 0; lane < LANES; lane++) {
                        scores.set(
                                row,
                                lane,
                                2 * (edges >>> lane & 1) - scores.get(row, lane) * (ofLane[lane] + inverseDiagonal[y]));
                    }
                }
            }
        };
    }
}
