package trihop.engine.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.Object2IntHashMap;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.CsrArrays;

/**
 * Collects edges in any order. A pair given twice, either way round, is one edge with its largest weight. Self-loops are
 * dropped by default, and their proteins kept. Not thread-safe.
 */
public final class NetworkBuilder {
    public static final int MAX_PROTEINS = 1 << 24;
    public static final int MAX_EDGES = 250_000_000;

    /** Keeps a sum of products of three weights within float32. */
    public static final double MAX_WEIGHT = 1e9;

    private final Object2IntHashMap<String> numbers = new Object2IntHashMap<>(-1);
    private final List<String> names = new ArrayList<>();
    private int[] ends = new int[0];
    /** Empty until the first weight is given. */
    private float[] weights = new float[0];

    private int edges;
    private boolean weighted;
    private boolean keepSelfLoops;

    NetworkBuilder() {}

    /** Puts self-loops on the diagonal, where each counts once in the degree. */
    public NetworkBuilder keepSelfLoops(boolean keep) {
        keepSelfLoops = keep;
        return this;
    }

    /** Adds a protein, which may have no edge, and returns a handle by which bulk loaders can add its edges. */
    public int protein(String name) {
        int handle = numbers.getValue(name);
        if (handle >= 0) {
            return handle;
        }
        if (names.size() == MAX_PROTEINS) {
            throw new RefusedException("a network may have at most " + MAX_PROTEINS + " proteins");
        }
        numbers.put(name, names.size());
        names.add(name);
        return names.size() - 1;
    }

    public NetworkBuilder addEdge(String a, String b) {
        return addEdge(protein(a), protein(b));
    }

    /** Adds an edge and makes the network weighted. A weight of 0 adds the two proteins but no edge. */
    public NetworkBuilder addEdge(String a, String b, double weight) {
        return addEdge(protein(a), protein(b), weight);
    }

    /** By the handles that {@link #protein} gave. */
    public NetworkBuilder addEdge(int a, int b) {
        return add(a, b, 1);
    }

    /** By the handles that {@link #protein} gave. */
    public NetworkBuilder addEdge(int a, int b, double weight) {
        if (!(weight >= 0 && weight <= MAX_WEIGHT)) {
            throw new RefusedException("a weight must lie between 0 and 1e9, not " + weight);
        }
        if (!weighted) {
            weighted = true;
            weights = new float[Math.max(1, ends.length / 2)];
            Arrays.fill(weights, 1);
        }
        return add(a, b, (float) weight);
    }

    /** Makes a network, which the caller must close. */
    public Network build() {
        String[] sorted = names.toArray(new String[0]);
        Arrays.sort(sorted);
        int[] byName = new int[sorted.length];
        for (int code = 0; code < sorted.length; code++) {
            byName[code] = numbers.getValue(sorted[code]);
        }
        CsrArrays rows = Symmetric.unsorted(sorted.length, ends, weights, edges, keepSelfLoops);
        return Network.numbered(rows, new Names(sorted, Ascending.places(byName, byName.length)), byName, weighted);
    }

    private NetworkBuilder add(int a, int b, float weight) {
        if (2 * edges == ends.length) {
            grow();
        }
        if (weight > 0) {
            ends[2 * edges] = a;
            ends[2 * edges + 1] = b;
            if (weighted) {
                weights[edges] = weight;
            }
            edges++;
        }
        return this;
    }

    private void grow() {
        if (edges == MAX_EDGES) {
            throw new RefusedException("a network may have at most " + MAX_EDGES + " edges");
        }

        int capacity = Math.clamp(2L * edges, 1 << 10, MAX_EDGES);
        ends = Arrays.copyOf(ends, 2 * capacity);
        weights = weighted ? Arrays.copyOf(weights, capacity) : weights;
    }
}
