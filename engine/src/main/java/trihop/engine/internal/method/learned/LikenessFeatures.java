package trihop.engine.internal.method.learned;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.PowerKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.HopsToTargets;
import trihop.engine.internal.sweep.PartialProduct;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;

/**
 * How much the proteins like x speak for x binding y. The likeness of v is t = T(x, v)/√(k_v + 10), where T sums a weight over
 * their common partners, and v votes if it binds y. An edge is measured as if the network lacked it.
 */
final class LikenessFeatures {
    // The quantities. The two norms over the voters are divided by √(k_x + 10); a share is of all proteins but x.
    private static final int NORM_2 = 0;
    private static final int SHARE_2 = 1;
    private static final int NORM_4 = 2;
    private static final int SHARE_4 = 3;
    private static final int MAX = 4;
    static final int QUANTITIES = 5;

    /** Added to a degree, so that two proteins with one partner each are not taken for twins. */
    private static final int SHRINKAGE = 10;

    private static final int[] ONLY_ROW = {0};

    private final SparseMatrix a;
    private final double[] degrees;
    private final SparseMatrix weighted;
    private final SparseMatrix voters;
    private final SparseMatrix everyone;
    private final LikenessTotals totals;

    /** @param weight of a common partner, by its degree */
    LikenessFeatures(SparseMatrix a, double[] degrees, DoubleUnaryOperator weight) {
        this.a = a;
        this.degrees = degrees;
        weighted = a.scaleColumns(u -> weight.applyAsDouble(Math.max(1, degrees[u])));
        voters = a.scaleColumns(v -> shrunk(degrees[v]));
        float[] scales = new float[degrees.length];
        for (int v = 0; v < scales.length; v++) {
            scales[v] = (float) shrunk(degrees[v]);
        }
        everyone = new CsrArrays(new int[] {0, scales.length}, Ascending.upTo(scales.length), scales).matrix();
        totals = new LikenessTotals(scales.length);
    }

    /** Makes counters from these sources to these targets. Until the sources' totals are known, they hop to every protein. */
    Supplier<Counter> between(int[] sources, int[] targets) {
        boolean findsTotals = !totals.areKnown(sources);
        int[] reached = findsTotals ? Ascending.upTo(degrees.length) : targets;
        HopsToTargets route = new HopsToTargets(weighted, a, voters, sources.length, reached);
        return () -> new Counter(route, findsTotals);
    }

    private static double shrunk(double degree) {
        return 1 / Math.sqrt(degree + SHRINKAGE);
    }

    /** One thread's means of measuring. */
    final class Counter {
        private final boolean findsTotals;
        private final PartialProduct thirds;
        private final PartialProduct.Multiplier common;
        private final SparseMatrix last;
        private final int[] places = new int[Tile.ROWS];
        private final Panel[] sums = Panel.several(PowerKernels.SUMS, Tile.ROWS);
        private final float[] scales = new float[LANES];
        private final float[] squares = new float[LANES];
        private final float[] fourths = new float[LANES];

        private Counter(HopsToTargets route, boolean findsTotals) {
            this.findsTotals = findsTotals;
            thirds = route.twoHops;
            common = thirds.new Multiplier();
            last = route.last;
        }

        void begin(Sources sources) {
            common.compute(sources, 0);
            for (int lane = 0; lane < sources.count(); lane++) {
                int x = sources.protein(lane);
                if (thirds.has(x)) {
                    common.panel.set(thirds.place(x), lane, 0);
                }
                scales[lane] = (float) shrunk(degrees[x]);
            }
            if (findsTotals) {
                PowerKernels.current().gatherPowers(everyone, ONLY_ROW, 0, 1, common.panel, sums);
                totals.keep(sources, sums);
            }
            totals.spread(sources, squares, fourths);
        }

        /** Writes the quantities to the panels from {@code first} on. Of the edges, only those in {@code edges} are right. */
        void measure(
                Sources sources, int[] targets, int from, int count, IntUnaryOperator edges, Panel[] out, int first) {
            PowerKernels kernels = PowerKernels.current();
            sums[PowerKernels.MAX] = out[first + MAX];
            thirds.findPlaces(targets, from, count, places);
            kernels.gatherPowers(last, places, 0, count, common.panel, sums);
            kernels.rootAndShare(
                    sums[PowerKernels.SQUARES],
                    count,
                    false,
                    scales,
                    squares,
                    out[first + NORM_2],
                    out[first + SHARE_2]);
            kernels.rootAndShare(
                    sums[PowerKernels.FOURTHS],
                    count,
                    true,
                    scales,
                    fourths,
                    out[first + NORM_4],
                    out[first + SHARE_4]);
            for (int row = 0; row < count; row++) {
                for (int rest = edges.applyAsInt(targets[from + row]); rest != 0; rest &= rest - 1) {
                    int lane = Integer.numberOfTrailingZeros(rest);
                    withoutEdge(sources.protein(lane), lane, targets[from + row], row, out, first);
                }
            }
        }

        /** The sum of the voters' likeness in the latest measurement. */
        Panel plainSums() {
            return sums[PowerKernels.SUM];
        }

        /** Copies T from the sources to the targets of the latest measurement. */
        void copyCommonPartners(int count, Panel out) {
            for (int row = 0; row < count; row++) {
                System.arraycopy(common.panel.cells, Panel.offset(places[row]), out.cells, Panel.offset(row), LANES);
            }
        }

        /** Without the edge, x shares one partner less with each voter, and x and y each have one less. */
        private void withoutEdge(int x, int lane, int y, int row, Panel[] out, int first) {
            int place = places[row];
            float throughY = weighted.get(x, y);
            double sum = 0, square = 0, fourth = 0, max = 0;
            for (int entry = last.start(place), end = last.end(place); entry < end; entry++) {
                double term = last.value(entry) * Math.max(0, common.panel.get(last.column(entry), lane) - throughY);
                sum += term;
                square += term * term;
                fourth += term * term * term * term;
                max = Math.max(max, term);
            }
            double before = Math.pow(common.panel.get(place, lane) * shrunk(degrees[y]), 2);
            double after = Math.pow(common.panel.get(place, lane) * shrunk(degrees[y] - 1), 2);
            double otherSquares =
                    Math.max(0, squares[lane] - sums[PowerKernels.SQUARES].get(row, lane) - before) + after;
            double otherFourths =
                    Math.max(0, fourths[lane] - sums[PowerKernels.FOURTHS].get(row, lane) - before * before)
                            + after * after;
            plainSums().set(row, lane, (float) sum);
            out[first + NORM_2].set(row, lane, (float) (Math.sqrt(square) * shrunk(degrees[x] - 1)));
            out[first + NORM_4].set(row, lane, (float) (Math.sqrt(Math.sqrt(fourth)) * shrunk(degrees[x] - 1)));
            out[first + SHARE_2].set(row, lane, (float) (square / (square + otherSquares + Float.MIN_NORMAL)));
            out[first + SHARE_4].set(row, lane, (float) (fourth / (fourth + otherFourths + Float.MIN_NORMAL)));
            out[first + MAX].set(row, lane, (float) max);
        }
    }
}
