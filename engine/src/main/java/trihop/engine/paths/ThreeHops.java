package trihop.engine.paths;

import java.util.Arrays;
import java.util.function.Supplier;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.sweep.Floors;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.TwoHops;

/**
 * The scores E A Eᵀ, where E is the adjacency matrix A with scaled columns. Two hops are scattered into a panel and the
 * third gathers from it. A known edge counts only the walks that do not use it.
 */
public final class ThreeHops implements Scorer {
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
        return () -> route.thirds.length > cachedRows ? new BoundedFiller(route) : new PathFiller(route);
    }

    private class PathFiller implements Filler {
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
            fillRows(tile, 0, tile.rowCount(), scores);
        }

        /** Writes some of the tile's rows to the first rows of {@code out}. */
        final void fillRows(Tile tile, int first, int count, Panel out) {
            SparseKernels.current().gather(last, tile.regionRows(), tile.firstRow() + first, count, twoHops.panel, out);
            Sources sources = tile.sources();
            for (int row = 0; row < count; row++) {
                int target = tile.target(first + row);
                for (int known = tile.wanted(first + row) & sources.adjacentTo(target);
                        known != 0;
                        known &= known - 1) {
                    int lane = Integer.numberOfTrailingZeros(known);
                    out.set(row, lane, withoutOwnEdge(sources.protein(lane), lane, target));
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

    /** Gives 0 to the rows that cannot reach the floors, and scatters the panel only once some row can. */
    private final class BoundedFiller extends PathFiller {
        /** After a panel in which most rows passed, this many go without bounds. */
        private static final int REST = 7;

        private final LaneCeiling ceiling;
        private final Panel oneRow = new Panel(1);
        private Floors floors = Floors.NONE;
        private float sourceFloor;
        private boolean bounded;
        private boolean scattered;
        private int passedOverPruned;
        private int resting;

        BoundedFiller(Route route) {
            super(route);
            ceiling = new LaneCeiling(ends, route);
        }

        @Override
        public void beginTask(Region region, int firstPanel, int endPanel, Floors given) {
            floors = given;
        }

        @Override
        public void begin(Sources sources) {
            resting = passedOverPruned > 0 ? REST : Math.max(0, resting - 1);
            passedOverPruned = 0;
            bounded = resting == 0 && floors.floor() > 0;
            scattered = false;
            if (bounded) {
                ceiling.begin(sources);
                sourceFloor = Float.POSITIVE_INFINITY;
                for (int lane = 0; lane < sources.count(); lane++) {
                    sourceFloor = Math.min(sourceFloor, floors.floorOf(sources.protein(lane)));
                }
            }
        }

        @Override
        public void fill(Tile tile, Panel scores) {
            if (!bounded) {
                scatterOnce(tile.sources());
                super.fill(tile, scores);
                return;
            }
            Arrays.fill(scores.cells, 0);
            for (int row = 0; row < tile.rowCount(); row++) {
                int target = tile.target(row);
                boolean passes = ceiling.of(target) >= Math.min(sourceFloor, floors.floorOf(target));
                passedOverPruned += passes ? 1 : -1;
                if (passes) {
                    scatterOnce(tile.sources());
                    fillRows(tile, row, 1, oneRow);
                    System.arraycopy(oneRow.cells, Panel.offset(0), scores.cells, Panel.offset(row), Panel.LANES);
                }
            }
        }

        private void scatterOnce(Sources sources) {
            if (!scattered) {
                super.begin(sources);
                scattered = true;
            }
        }
    }
}
