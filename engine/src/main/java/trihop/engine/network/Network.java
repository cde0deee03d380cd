package trihop.engine.network;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import trihop.engine.kernel.SparseMatrix;

/**
 * An immutable, undirected interactome, held off-heap until {@link #close()} and safe to share between threads.
 * Proteins are numbered from 0 by falling degree, then name, so the order in which edges were added changes nothing.
 */
public final class Network implements AutoCloseable {
    private final Arena arena = Arena.ofShared();
    private final Names names;
    private final int selfLoops;
    private final boolean weighted;

    // Buffer views of the arena's segments: as safe, and without the start-up cost of variable handles.
    private final IntBuffer offsets;
    private final IntBuffer neighbours;
    private final FloatBuffer weights;

    /** A row of bits for each hub: the first proteins, whose bitsets are no larger than their CSR rows. */
    private final LongBuffer hubBits;

    private final int hubs;
    private final int wordsPerHub;

    private Network(Names names, SparseMatrix adjacency, boolean weighted) {
        this.names = names;
        int loops = 0;
        for (int protein = 0; protein < names.count(); protein++) {
            loops += adjacency.get(protein, protein) > 0 ? 1 : 0;
        }
        selfLoops = loops;
        this.weighted = weighted;
        offsets =
                allocate(adjacency.offsets.length, Integer.BYTES).asIntBuffer().put(0, adjacency.offsets);
        neighbours =
                allocate(adjacency.columns.length, Integer.BYTES).asIntBuffer().put(0, adjacency.columns);
        float[] values = weighted ? adjacency.values : new float[0];
        weights = allocate(values.length, Float.BYTES).asFloatBuffer().put(0, values);

        int[] starts = adjacency.offsets;
        wordsPerHub = Math.ceilDiv(names.count(), Long.SIZE);
        int count = 0;
        while (count < names.count() && starts[count + 1] - starts[count] >= 2 * wordsPerHub) {
            count++;
        }
        hubs = count;
        long[] words = new long[hubs * wordsPerHub];
        for (int hub = 0; hub < hubs; hub++) {
            for (int entry = starts[hub]; entry < starts[hub + 1]; entry++) {
                int partner = adjacency.columns[entry];
                words[hub * wordsPerHub + partner / Long.SIZE] |= 1L << partner;
            }
        }
        hubBits = allocate(words.length, Long.BYTES).asLongBuffer().put(0, words);
    }

    /** Numbers the rows of a symmetric matrix by falling degree, and those of one degree as {@code tieOrder} lists them. */
    static Network numbered(SparseMatrix rows, Names namesOfRows, int[] tieOrder, boolean weighted) {
        long[] keys = new long[tieOrder.length];
        for (int place = 0; place < keys.length; place++) {
            keys[place] = (long) -rows.rowLength(tieOrder[place]) << Integer.SIZE | place;
        }
        Arrays.sort(keys);
        int[] order = new int[keys.length];
        for (int protein = 0; protein < keys.length; protein++) {
            order[protein] = tieOrder[(int) keys[protein]];
        }
        return new Network(namesOfRows.reordered(order), Symmetric.renumber(rows, order), weighted);
    }

    public static NetworkBuilder builder() {
        return new NetworkBuilder();
    }

    public Names names() {
        return names;
    }

    public int proteinCount() {
        return names.count();
    }

    /** Edges between two different proteins. */
    public int edgeCount() {
        return (neighbours.capacity() - selfLoops) / 2;
    }

    public int selfLoopCount() {
        return selfLoops;
    }

    /** Pairs of different proteins that are not edges: the candidates. */
    public long unmappedPairCount() {
        return (long) proteinCount() * (proteinCount() - 1) / 2 - edgeCount();
    }

    public boolean isWeighted() {
        return weighted;
    }

    /** The number of partners; a kept self-loop counts once. */
    public int degree(int protein) {
        return offsets.get(protein + 1) - offsets.get(protein);
    }

    /** The partners of a protein, ascending. */
    public int[] neighbours(int protein) {
        int[] row = new int[degree(protein)];
        neighbours.get(offsets.get(protein), row);
        return row;
    }

    public boolean hasEdge(int x, int y) {
        int larger = Objects.checkIndex(Math.min(x, y), proteinCount());
        int smaller = Objects.checkIndex(Math.max(x, y), proteinCount());
        if (larger < hubs) {
            return (hubBits.get(larger * wordsPerHub + smaller / Long.SIZE) >>> smaller & 1) != 0;
        }
        int entry = offsets.get(smaller);
        int end = offsets.get(smaller + 1);
        for (int half = Integer.highestOneBit(end - entry); half > 0; half /= 2) {
            entry += entry + half < end && neighbours.get(entry + half) <= larger ? half : 0;
        }
        return entry < end && neighbours.get(entry) == larger;
    }

    /** A copy of the adjacency matrix for the kernels: the weights, or ones. */
    public SparseMatrix adjacency() {
        int[] starts = new int[offsets.capacity()];
        int[] columns = new int[neighbours.capacity()];
        offsets.get(0, starts);
        neighbours.get(0, columns);
        if (!weighted) {
            return SparseMatrix.ones(starts, columns);
        }
        float[] values = new float[columns.length];
        weights.get(0, values);
        return new SparseMatrix(starts, columns, values);
    }

    /** Each edge between two different proteins, the lower number first, in ascending order. */
    public PairList edges() {
        PairList edges = new PairList();
        for (int protein = 0; protein < proteinCount(); protein++) {
            for (int partner : neighbours(protein)) {
                if (partner > protein) {
                    edges.add(protein, partner);
                }
            }
        }
        return edges;
    }

    /**
     * A new network of the same proteins, without these pairs. The caller must close it.
     *
     * @param tieOrder every protein, in the order in which those of equal degree are to be numbered
     */
    public Network without(PairList pairs, int[] tieOrder) {
        return numbered(adjacency().without(pairs.matrix(proteinCount())), names, tieOrder, weighted);
    }

    /** A new, unweighted network of the same proteins with these edges. The caller must close it. */
    public Network withEdges(PairList edges) {
        return numbered(
                edges.matrix(proteinCount()),
                names,
                IntStream.range(0, proteinCount()).map(names::protein).toArray(),
                false);
    }

    /** A new network with the same numbering and edges, all of weight 1. The caller must close it. */
    public Network withoutWeights() {
        return new Network(names, adjacency().ones(), false);
    }

    /** Frees the memory. Reading edges afterwards throws {@link IllegalStateException}; closing again does nothing. */
    @Override
    public synchronized void close() {
        if (arena.scope().isAlive()) {
            arena.close();
        }
    }

    private ByteBuffer allocate(long count, int bytesEach) {
        return arena.allocate(count * bytesEach, bytesEach).asByteBuffer().order(ByteOrder.nativeOrder());
    }
}
