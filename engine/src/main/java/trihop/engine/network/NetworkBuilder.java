package trihop.engine.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.Object2IntHashMap;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.sweep.Workers;

/**
 * Collects edges in any order. A pair given twice, either way round, is one edge with its largest weight. Self-loops are
 * dropped by default, and their proteins kept. Not thread-safe.
 */
public final class NetworkBuilder {
    public static final int MAX_PROTEINS = 1 << 24;
    public static final int MAX_EDGES = 250_000_000;

    /** Keeps a sum of products of three weights within float32. */
    public static final double MAX_WEIGHT = 1e9;

    /** Edges are kept in blocks of up to this many, so that none is copied as they grow. */
    private static final int BLOCK_EDGES = 1 << 16;

    private final Object2IntHashMap<String> numbers = new Object2IntHashMap<>(-1);
    private final List<String> names = new ArrayList<>();
    private final List<EdgeBlock> fullBlocks = new ArrayList<>();
    // The block that is being filled. It has no weights until the first is given.
    private int[] ends = {};
    private float[] weights = {};
    private int size;
    private int edgesInFullBlocks;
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
            startBlock();
        }
        return add(a, b, (float) weight);
    }

    /** Adds many edges by their handles: the two ends of each in turn. */
    public NetworkBuilder addEdges(int[] handles, int edges) {
        for (int done = 0, count; done < edges; done += count) {
            if (2 * size == ends.length) {
                startBlock();
            }
            count = Math.min(edges - done, ends.length / 2 - size);
            System.arraycopy(handles, 2 * done, ends, 2 * size, 2 * count);
            size += count;
        }
        return this;
    }

    /** Makes a network, which the caller must close. */
    public Network build() {
        return build(Symmetric.ONE_THREAD);
    }

    /** The same on several threads, which pays from about a million edges on. */
    public Network build(Workers workers) {
        String[] sorted = names.toArray(new String[0]);
        Arrays.sort(sorted);
        int[] byName = new int[sorted.length];
        for (int code = 0; code < sorted.length; code++) {
            byName[code] = numbers.getValue(sorted[code]);
        }
        List<EdgeBlock> blocks = new ArrayList<>(fullBlocks);
        blocks.add(new EdgeBlock(ends, weights, size));
        return Network.numbered(
                Symmetric.unsorted(sorted.length, blocks, keepSelfLoops, workers),
                new Names(sorted, Ascending.places(byName, byName.length)),
                byName,
                weighted,
                workers);
    }

    private NetworkBuilder add(int a, int b, float weight) {
        if (2 * size == ends.length) {
            startBlock();
        }
        if (weight > 0) {
            ends[2 * size] = a;
            ends[2 * size + 1] = b;
            if (weighted) {
                weights[size] = weight;
            }
            size++;
        }
        return this;
    }

    private void startBlock() {
        int edges = edgesInFullBlocks + size;
        if (edges == MAX_EDGES) {
            throw new RefusedException("a network may have at most " + MAX_EDGES + " edges");
        }
        fullBlocks.add(new EdgeBlock(ends, weights, size));
        edgesInFullBlocks = edges;
        int capacity = Math.min(Math.clamp(edges, 1 << 10, BLOCK_EDGES), MAX_EDGES - edges);
        ends = new int[2 * capacity];
        weights = new float[weighted ? capacity : 0];
        Arrays.fill(weights, 1);
        size = 0;
    }
}
