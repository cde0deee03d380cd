package trihop.engine.network;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.SplittableRandom;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.internal.kernel.SparseMatrix;

/** The null model that keeps every protein's degree and nothing else (Maslov and Sneppen 2002). */
public final class Rewiring {
    /** An edge then stays untried once in e^10 times. */
    private static final int TRIES_PER_EDGE = 5;

    private Rewiring() {}

    /** A new network, which the caller must close. Weights move with their edges, and self-loops stay. */
    public static Network of(Network network, long seed) {
        SparseMatrix a = network.adjacency();
        PairList edges = network.edges();
        int[] ends = new int[2 * edges.size()];
        FloatArrayList weights = new FloatArrayList();
        for (int edge = 0; edge < edges.size(); edge++) {
            ends[2 * edge] = edges.source(edge);
            ends[2 * edge + 1] = edges.target(edge);
            weights.add(a.get(edges.source(edge), edges.target(edge)));
        }
        shuffle(ends, new PairSet(a.rowCount()), new SplittableRandom(seed));
        PairList rewired = new PairList();
        for (int end = 0; end < ends.length; end += 2) {
            rewired.add(ends[end], ends[end + 1]);
        }
        for (int x = 0; x < a.rowCount(); x++) {
            if (a.get(x, x) > 0) {
                rewired.add(x, x);
                weights.add(a.get(x, x));
            }
        }
        CsrArrays rows = rewired.rows(a.rowCount(), network.isWeighted() ? weights.toFloatArray() : new float[0]);
        return Network.numbered(
                rows, network.names(), Ascending.upTo(a.rowCount()), network.isWeighted(), Symmetric.ONE_THREAD);
    }

    /** Turns a–b and c–d into a–d and c–b, wherever that makes neither a loop nor a second edge. */
    private static void shuffle(int[] ends, PairSet present, SplittableRandom random) {
        for (int end = 0; end < ends.length; end += 2) {
            present.toggle(ends[end], ends[end + 1]);
        }
        for (long left = (long) TRIES_PER_EDGE * (ends.length / 2); left > 0; left--) {
            int first = random.nextInt(ends.length);
            int second = random.nextInt(ends.length);
            int a = ends[first ^ 1];
            int b = ends[first];
            int c = ends[second ^ 1];
            int d = ends[second];
            if (a != d && c != b && !present.contains(a, d) && !present.contains(c, b)) {
                present.toggle(a, b);
                present.toggle(c, d);
                present.toggle(a, d);
                present.toggle(c, b);
                ends[first] = d;
                ends[second] = b;
            }
        }
    }
}
