package trihop.engine.network;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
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

    private final MemorySegment offsets;
    private final MemorySegment neighbours;
    private final MemorySegment weights;

    /** A row of bits for each hub: the first proteins, whose bitsets are no larger than their CSR rows. */
    private final MemorySegment hubBits;

    private final int hubs;
    private final int wordsPerHub;

    Network(Names names, SparseMatrix adjacency, int selfLoops, boolean weighted) {
        this.names = names;
        this.selfLoops = selfLoops;
        this.weighted = weighted;
        offsets = arena.allocateFrom(JAVA_INT, adjacency.offsets);
        neighbours = arena.allocateFrom(JAVA_INT, adjacency.columns);
        weights = weighted ? arena.allocateFrom(JAVA_FLOAT, adjacency.values) : MemorySegment.NULL;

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
        hubBits = arena.allocateFrom(JAVA_LONG, words);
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
        return (entryCount() - selfLoops) / 2;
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
        return offset(protein + 1) - offset(protein);
    }

    /** The partners of a protein, ascending. */
    public int[] neighbours(int protein) {
        int[] row = new int[degree(protein)];
        MemorySegment.copy(neighbours, JAVA_INT, (long) Integer.BYTES * offset(protein), row, 0, row.length);
        return row;
    }

    public boolean hasEdge(int x, int y) {
        int larger = Objects.checkIndex(Math.min(x, y), proteinCount());
        int smaller = Objects.checkIndex(Math.max(x, y), proteinCount());
        if (larger < hubs) {
            return (hubBits.getAtIndex(JAVA_LONG, (long) larger * wordsPerHub + smaller / Long.SIZE) >>> smaller & 1)
                    != 0;
        }
        return Arrays.binarySearch(neighbours(smaller), larger) >= 0;
    }

    /** A copy of the adjacency matrix for the kernels: the weights, or ones. */
    public SparseMatrix adjacency() {
        float[] values = weighted ? weights.toArray(JAVA_FLOAT) : new float[entryCount()];
        if (!weighted) {
            Arrays.fill(values, 1);
        }
        return new SparseMatrix(offsets.toArray(JAVA_INT), neighbours.toArray(JAVA_INT), values);
    }

    /** Frees the memory. Reading edges afterwards throws {@link IllegalStateException}; closing again does nothing. */
    @Override
    public synchronized void close() {
        if (arena.scope().isAlive()) {
            arena.close();
        }
    }

    private int offset(int protein) {
        return offsets.getAtIndex(JAVA_INT, protein);
    }

    private int entryCount() {
        return (int) (neighbours.byteSize() / Integer.BYTES);
    }
}
