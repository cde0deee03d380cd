package trihop.engine.network;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trihop.engine.RefusedException;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.kernel.SparseMatrix;

/**
 * Collects edges in any order. A pair given twice, either way round, is one edge with its largest weight. Self-loops are
 * dropped by default, and their proteins kept. Not thread-safe.
 */
public final class NetworkBuilder {
    public static final int MAX_PROTEINS = 1 << 24;
    public static final int MAX_EDGES = 250_000_000;

    /** Keeps a sum of products of three weights within float32. */
    public static final double MAX_WEIGHT = 1e9;

    /** From this size on, scoring lasts long enough for the vector kernels to pay. */
    private static final int LONG_JOB_EDGES = 1 << 17;

    private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
    private final List<String> names = new ArrayList<>();
    private int[] ends = new int[0];
    private float[] weights = new float[0];
    private int edges;
    private boolean weighted;
    private boolean keepSelfLoops;

    NetworkBuilder() {
        numbers.defaultReturnValue(-1);
    }

    /** Puts self-loops on the diagonal, where each counts once in the degree. */
    public NetworkBuilder keepSelfLoops(boolean keep) {
        keepSelfLoops = keep;
        return this;
    }

    /** Adds a protein, which may have no edge, and returns a handle by which bulk loaders can add its edges. */
    public int protein(String name) {
        int handle = numbers.putIfAbsent(name, names.size());
        if (handle >= 0) {
            return handle;
        }
        if (names.size() == MAX_PROTEINS) {
            throw new RefusedException("a network may have at most " + MAX_PROTEINS + " proteins");
        }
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
        weighted = true;
        return add(a, b, (float) weight);
    }

    /** Makes a network, which the caller must close. */
    public Network build() {
        SparseMatrix unordered = mergeRepeats(bothDirections());
        int count = names.size();
        String[] sorted = names.toArray(new String[0]);
        Arrays.sort(sorted);

        long[] byDegreeThenName = new long[count];
        for (int code = 0; code < count; code++) {
            int number = numbers.getInt(sorted[code]);
            int degree = unordered.offsets[number + 1] - unordered.offsets[number];
            byDegreeThenName[code] = (long) -degree << Integer.SIZE | code;
        }
        Arrays.sort(byDegreeThenName);
        int[] codes = new int[count];
        int[] order = new int[count];
        for (int protein = 0; protein < count; protein++) {
            codes[protein] = (int) byDegreeThenName[protein];
            order[protein] = numbers.getInt(sorted[codes[protein]]);
        }

        SparseMatrix adjacency = renumber(unordered, order);
        int selfLoops = 0;
        for (int protein = 0; keepSelfLoops && protein < count; protein++) {
            selfLoops += adjacency.get(protein, protein) > 0 ? 1 : 0;
        }
        return new Network(new Names(sorted, codes), adjacency, selfLoops, weighted);
    }

    private NetworkBuilder add(int a, int b, float weight) {
        if (edges == weights.length) {
            grow();
        }
        if (weight > 0) {
            ends[2 * edges] = a;
            ends[2 * edges + 1] = b;
            weights[edges++] = weight;
        }
        return this;
    }

    private void grow() {
        if (edges == MAX_EDGES) {
            throw new RefusedException("a network may have at most " + MAX_EDGES + " edges");
        }
        if (edges >= LONG_JOB_EDGES) {
            SparseKernels.expectLongJob();
        }
        weights = Arrays.copyOf(weights, Math.clamp(2L * edges, 1 << 10, MAX_EDGES));
        ends = Arrays.copyOf(ends, 2 * weights.length);
    }

    /** Each edge under both of its ends, rows unsorted. */
    private SparseMatrix bothDirections() {
        int entries = 2 * edges;
        int[] offsets = new int[names.size() + 1];
        for (int i = 0; i < entries; i++) {
            offsets[ends[i] + 1]++;
        }
        for (int row = 1; row < offsets.length; row++) {
            offsets[row] += offsets[row - 1];
        }
        int[] next = offsets.clone();
        int[] columns = new int[entries];
        float[] values = new float[entries];
        for (int i = 0; i < entries; i++) {
            int entry = next[ends[i]]++;
            columns[entry] = ends[i ^ 1];
            values[entry] = weights[i / 2];
        }
        return new SparseMatrix(offsets, columns, values);
    }

    /** Compacts {@code rows} in place. */
    private SparseMatrix mergeRepeats(SparseMatrix rows) {
        int[] offsets = new int[rows.offsets.length];
        int[] lastEntry = new int[rows.rowCount()];
        Arrays.fill(lastEntry, -1);
        int size = 0;
        for (int row = 0; row < rows.rowCount(); row++) {
            for (int entry = rows.offsets[row]; entry < rows.offsets[row + 1]; entry++) {
                int column = rows.columns[entry];
                int earlier = lastEntry[column];
                if (earlier >= offsets[row]) {
                    rows.values[earlier] = Math.max(rows.values[earlier], rows.values[entry]);
                } else if (column != row || keepSelfLoops) {
                    lastEntry[column] = size;
                    rows.columns[size] = column;
                    rows.values[size++] = rows.values[entry];
                }
            }
            offsets[row + 1] = size;
        }
        return new SparseMatrix(offsets, rows.columns, rows.values);
    }

    /** Transposing a symmetric matrix in the new order sorts every row without a comparison. */
    private static SparseMatrix renumber(SparseMatrix rows, int[] order) {
        int[] offsets = new int[order.length + 1];
        int[] next = new int[order.length];
        for (int protein = 0; protein < order.length; protein++) {
            int old = order[protein];
            next[old] = offsets[protein];
            offsets[protein + 1] = offsets[protein] + rows.offsets[old + 1] - rows.offsets[old];
        }
        int[] columns = new int[offsets[order.length]];
        float[] values = new float[columns.length];
        for (int protein = 0; protein < order.length; protein++) {
            for (int entry = rows.offsets[order[protein]]; entry < rows.offsets[order[protein] + 1]; entry++) {
                int to = next[rows.columns[entry]]++;
                columns[to] = protein;
                values[to] = rows.values[entry];
            }
        }
        return new SparseMatrix(offsets, columns, values);
    }
}
