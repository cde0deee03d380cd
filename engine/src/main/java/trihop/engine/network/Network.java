package trihop.engine.network;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Objects;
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

    Network(Names names, SparseMatrix adjacency, int selfLoops, boolean weighted) {
        this.names = names;
        this.selfLoops = selfLoops;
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
        return Arrays.binarySearch(neighbours(smaller), larger) >= 0;
    }

    /** A copy of the adjacency matrix for the kernels: the weights, or ones. */
    public SparseMatrix adjacency() {
        SparseMatrix copy = new SparseMatrix(
                new int[offsets.capacity()], new int[neighbours.capacity()], new float[neighbours.capacity()]);
        offsets.get(0, copy.offsets);
        neighbours.get(0, copy.columns);
        if (weighted) {
            weights.get(0, copy.values);
        } else {
            Arrays.fill(copy.values, 1);
        }
        return copy;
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
