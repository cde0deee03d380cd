package trihop.engine.internal.method.diffusion;

import static trihop.engine.internal.kernel.Panel.LANES;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/**
 * Finds the large entries of M⁴ for a symmetric M. An entry is the dot product of two rows of M², so it is at most the squared
 * length of the longer. Only the columns of the proteins with long rows are computed, each once however the floor falls.
 */
final class GramPrefilter implements Prefilter {
    /** It starts with this share of the proteins, and gives up past half of them. */
    private static final int FIRST_SHARE = 8;

    /** Covers the rounding between a column's sums and those of the pair's own source. */
    private static final float SLACK = 0.999f;

    private final Network network;
    private final SparseMatrix step;
    private final Workers workers;
    private final double[] squaredLengths;
    private final int[] longestFirst;
    private final float firstFloor;
    private final float leastKept;
    private final PairList measured = new PairList();
    private final FloatArrayList scores = new FloatArrayList();
    private int done;

    GramPrefilter(Network network, SparseMatrix step, Workers workers) {
        this.network = network;
        this.step = step;
        this.workers = workers;
        int n = step.rowCount();
        squaredLengths = new double[n];
        workers.run("Bounding", Math.ceilDiv(n, LANES), false, () -> {
            float[] row = new float[n];
            return panel -> {
                for (int x = panel * LANES; x < Math.min(n, (panel + 1) * LANES); x++) {
                    squaredLengths[x] = squaredLength(x, row);
                }
            };
        });
        longestFirst = Ascending.upTo(n);
        IntArrays.unstableSort(longestFirst, (x, y) -> Double.compare(squaredLengths[y], squaredLengths[x]));
        firstFloor = n == 0 ? 0 : (float) squaredLengths[longestFirst[n / FIRST_SHARE]];
        leastKept = firstFloor / 4;
    }

    @Override
    public float firstFloor(int wanted) {
        return firstFloor;
    }

    @Override
    public boolean find(float floor, int limit, PairList found) {
        int end = done;
        while (end < longestFirst.length && squaredLengths[longestFirst[end]] >= SLACK * floor) {
            end++;
        }
        if (floor < leastKept || 2 * end > longestFirst.length) {
            return false;
        }
        int[] proteins = Arrays.copyOfRange(longestFirst, done, end);
        Arrays.sort(proteins);
        done = end;
        measure(proteins, limit);
        found.addAll(measured.filter(pair -> scores.getFloat(pair) >= SLACK * floor));
        return measured.size() <= limit;
    }

    /** Sums the row's paths into {@code row}, keeping the sum of its squares as it goes. */
    private double squaredLength(int x, float[] row) {
        Arrays.fill(row, 0);
        double squares = 0;
        for (int first = step.start(x); first < step.end(x); first++) {
            squares += addRow(step.column(first), step.value(first), row);
        }
        return squares;
    }

    private double addRow(int u, float factor, float[] row) {
        double gain = 0;
        for (int entry = step.start(u), end = step.end(u); entry < end; entry++) {
            float term = factor * step.value(entry);
            gain += term * (2 * row[step.column(entry)] + term);
            row[step.column(entry)] += term;
        }
        return gain;
    }

    private void measure(int[] proteins, int limit) {
        workers.run("Filtering", Math.ceilDiv(proteins.length, LANES), false, () -> {
            Sources sources = new Sources(network);
            Hops hops = new Hops(step);
            return panel -> {
                sources.load(proteins, panel);
                hops.begin(sources);
                hops.hop(step);
                hops.hop(step);
                keep(sources, hops.panel(), limit);
            };
        });
    }

    private synchronized void keep(Sources sources, Panel columns, int limit) {
        float[] floors = new float[Math.max(LANES, longestFirst.length)];
        Arrays.fill(floors, SLACK * leastKept);
        int[] hits = new int[longestFirst.length];
        SparseKernels.current().reaching(columns, hits.length, floors, floors, hits);
        for (int y = 0; y < hits.length && measured.size() <= limit; y++) {
            for (int rest = hits[y] & (int) ((1L << sources.count()) - 1); rest != 0; rest &= rest - 1) {
                int lane = Integer.numberOfTrailingZeros(rest);
                if (sources.protein(lane) != y) {
                    measured.add(sources.protein(lane), y);
                    scores.add(columns.get(y, lane));
                }
            }
        }
    }
}
