package trihop.engine.internal.method.paths;

import java.util.function.Function;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Ceilings;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Floors;
import trihop.engine.internal.sweep.HopsToTargets;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.TileScores;

/**
 * The scores E A Eᵀ, where E is the adjacency matrix A with scaled columns. Two hops are scattered into a panel and the
 * third gathers from it. A known edge counts only the walks that do not use it.
 */
public final class ThreeHops implements TileScores, Bounds {
    /** A panel of more rows than this, 8 MB, is read from main memory, and a {@link LaneCeiling} repays its cost. */
    private static final int CACHED_ROWS = 1 << 16;

    private final SparseMatrix ends;
    private final SparseMatrix middle;
    private final boolean weighted;
    private final int cachedRows;
    private final double[] reach;

    public ThreeHops(SparseMatrix ends, SparseMatrix middle, boolean weighted) {
        this(ends, middle, weighted, CACHED_ROWS);
    }

    ThreeHops(SparseMatrix ends, SparseMatrix middle, boolean weighted, int cachedRows) {
        this.cachedRows = cachedRows;
        this.weighted = weighted;
        this.ends = ends;
        this.middle = middle;
        reach = reach(ends, middle);
    }

    /** By Cauchy–Schwarz, score(x, y) ≤ r_x r_y with r_x² = Σ_u E_xu² k_u; for L3, r = √k. */
    private static double[] reach(SparseMatrix ends, SparseMatrix middle) {
        double[] strength = middle.rowSums();
        double[] squares = ends.rowSums((x, u, value) -> strength[u] * value * value);
        return Ceilings.fromEachOn(ends, x -> Math.sqrt(squares[x]));
    }

    public Scorer scorer() {
        return Scorer.of(this).withBounds(this);
    }

    @Override
    public Ceiling ceiling(boolean edgesToo) {
        return (source, target) -> (float) (reach[source] * reach[target]);
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        HopsToTargets route = route(pass);
        return () -> new PathFiller(ends, middle, weighted, route);
    }

    @Override
    public Function<Floors, Filler> pruningFillers(Pass pass) {
        HopsToTargets route = route(pass);
        return floors -> {
            PathFiller exact = new PathFiller(ends, middle, weighted, route);
            return route.twoHops.columns.length > cachedRows
                    ? new PruningPathFiller(exact, new LaneCeiling(route), floors)
                    : exact;
        };
    }

    private HopsToTargets route(Pass pass) {
        return new HopsToTargets(ends, middle, ends, pass.sources().length, pass.targets());
    }
}
