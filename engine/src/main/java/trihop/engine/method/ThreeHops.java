package trihop.engine.method;

import java.util.function.Supplier;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TwoHops;

/**
 * The scores E A Eᵀ, where E is the adjacency matrix A with scaled columns. Two hops are scattered into a panel and the
 * third gathers from it. A known edge counts only the walks that do not use it.
 */
final class ThreeHops implements Scorer {
    private final SparseMatrix ends;
    private final SparseMatrix middle;
    private final boolean weighted;
    private final double[] reach;

    ThreeHops(SparseMatrix ends, SparseMatrix middle, boolean weighted) {
        this.weighted = weighted;
        this.ends = ends;
        this.middle = middle;
        reach = reach(ends, middle);
    }

    /** By Cauchy–Schwarz, score(x, y) ≤ r_x r_y with r_x² = Σ_u E_xu² k_u; for L3, r = √k. */
    private static double[] reach(SparseMatrix ends, SparseMatrix middle) {
        double[] strength = middle.rowSums();
        return Ceilings.fromEachOn(ends, x -> {
            double squared = 0;
            for (int entry = ends.offsets[x]; entry < ends.offsets[x + 1]; entry++) {
                squared += strength[ends.columns[entry]] * ends.values[entry] * ends.values[entry];
            }
            return Math.sqrt(squared);
        });
    }

    @Override
    public float ceiling(int source, int target) {
        return (float) (reach[source] * reach[target]);
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        Route route = new Route(middle, ends, targets);
        return () -> new PathFiller(route);
    }

    private final class PathFiller implements Filler {
        private final TwoHops twoHops;
        private final SparseMatrix last;

        private final int[] thirds;

        PathFiller(Route route) {
            twoHops = route.twoHops(ends);
            last = route.last;
            thirds = route.thirds;
        }

        @Override
        public void begin(Sources sources) {
            twoHops.compute(sources, 0);
        }

        @Override
        public void fill(Tile tile, Panel scores) {
            SparseKernels.current()
                    .gather(last, tile.regionRows(), tile.firstRow(), tile.rowCount(), twoHops.panel, scores);
            Sources sources = tile.sources();
            for (int row = 0; row < tile.rowCount(); row++) {
                int target = tile.target(row);
                for (int known = tile.wanted(row) & sources.adjacentTo(target); known != 0; known &= known - 1) {
                    int lane = Integer.numberOfTrailingZeros(known);
                    scores.set(row, lane, withoutOwnEdge(sources.protein(lane), lane, target));
                }
            }
        }

        // Subtracts term by term what the scatter added, so that an edge on no true path scores exactly 0.
        private float withoutOwnEdge(int x, int lane, int y) {
            float firstHop = ends.get(x, y);
            float sum = 0;
            for (int entry = last.offsets[y]; entry < last.offsets[y + 1]; entry++) {
                int v = thirds[last.columns[entry]];
                if (v != x) {
                    float overEdge = firstHop * middle.values[middle.offsets[y] + entry - last.offsets[y]];
                    if (v == y) {
                        overEdge += ends.get(x, x) * middle.get(x, y);
                    }
                    float all = twoHops.panel.get(last.columns[entry], lane);
                    float rest = all - overEdge;
                    sum += last.values[entry] * (weighted && rest < all / 16 ? twoHopsAround(x, y, v) : rest);
                }
            }
            return sum;
        }

        /** The slow way, for a heavy edge whose subtraction would cancel the light paths beside it. */
        private float twoHopsAround(int x, int y, int v) {
            float sum = 0;
            for (int entry = middle.offsets[v]; entry < middle.offsets[v + 1]; entry++) {
                int u = middle.columns[entry];
                sum += u == y || (u == x && v == y) ? 0 : ends.get(x, u) * middle.values[entry];
            }
            return sum;
        }
    }
}
