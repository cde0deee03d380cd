package trihop.engine.network;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.Internal;
import trihop.engine.internal.kernel.BitRows;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.sweep.Workers;

/**
 * An immutable, undirected interactome, held off-heap until {@link #close()} and safe to share between threads.
 * Proteins are numbered from 0 by falling degree, then name, so the order in which edges were added changes nothing.
 */
public final class Network implements AutoCloseable {
    private final Arena arena = Arena.ofShared();
    private final Names names;
    private final int selfLoops;
    private final boolean weighted;

    private final SparseMatrix adjacency;
    private final BitRows hubRows;

    /** Kept by {@link Fingerprint} once it is known. */
    volatile @Nullable String fingerprint;

    private Network(Network whole) {
        names = whole.names;
        selfLoops = whole.selfLoops;
        weighted = false;
        adjacency = whole.adjacency.ones();
        hubRows = whole.hubRows;
    }

    private Network(Names names, CsrArrays rows, boolean weighted) {
        this.names = names;
        this.weighted = weighted;
        adjacency = new SparseMatrix(arena, rows);
        hubRows = new BitRows(adjacency, arena);
        int loops = 0;
        for (int x = 0; x < names.count(); x++) {
            loops += Arrays.binarySearch(rows.columns, rows.offsets[x], rows.offsets[x + 1], x) >= 0 ? 1 : 0;
        }
        selfLoops = loops;
    }

    /** Numbers the rows of a symmetric matrix by falling degree, and those of one degree as {@code tieOrder} lists them. */
    static Network numbered(CsrArrays rows, Names namesOfRows, int[] tieOrder, boolean weighted, Workers workers) {
        long[] keys = new long[tieOrder.length];
        for (int place = 0; place < keys.length; place++) {
            keys[place] = (long) -rows.rowLength(tieOrder[place]) << Integer.SIZE | place;
        }
        Arrays.sort(keys);
        int[] order = new int[keys.length];
        for (int protein = 0; protein < keys.length; protein++) {
            order[protein] = tieOrder[(int) keys[protein]];
        }
        return new Network(namesOfRows.reordered(order), Symmetric.renumber(rows, order, workers), weighted);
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
        return (adjacency.entryCount() - selfLoops) / 2;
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
        return adjacency.rowLength(protein);
    }

    /** The partners of a protein, ascending. */
    public int[] neighbours(int protein) {
        return adjacency.columnsOf(protein);
    }

    public boolean hasEdge(int x, int y) {
        int larger = Objects.checkIndex(Math.min(x, y), proteinCount());
        int smaller = Objects.checkIndex(Math.max(x, y), proteinCount());
        return larger < hubRows.count ? hubRows.get(larger, smaller) : adjacency.get(smaller, larger) > 0;
    }

    /** An edge's weight, which is 1 in an unweighted network; 0 for any other pair. */
    public float weight(int x, int y) {
        return hasEdge(x, y) ? adjacency.get(x, y) : 0;
    }

    /** The weights, or ones. It is the network's own off-heap matrix, and is freed with it. */
    @Internal
    public SparseMatrix adjacency() {
        return adjacency;
    }

    /** The rows of the first proteins again, as bitsets. */
    @Internal
    public BitRows hubRows() {
        return hubRows;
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
        return numbered(
                adjacency.toArrays().dropEntriesOf(pairs.rows(proteinCount(), new float[0])),
                names,
                tieOrder,
                weighted,
                Symmetric.ONE_THREAD);
    }

    /** A new, unweighted network of the same proteins with these edges. The caller must close it. */
    public Network withEdges(PairList edges) {
        return numbered(
                edges.rows(proteinCount(), new float[0]),
                names,
                IntStream.range(0, proteinCount()).map(names::protein).toArray(),
                false,
                Symmetric.ONE_THREAD);
    }

    /** A new network with the same numbering and edges, all of weight 1. The caller must close it. */
    public Network withoutWeights() {
        return new Network(names, adjacency.ones().toArrays(), false);
    }

    /** The same without a copy. It needs no closing, and is valid as long as this network. */
    @Internal
    public Network unweightedView() {
        return new Network(this);
    }

    /** Frees the memory. Reading edges afterwards throws {@link IllegalStateException}; closing again does nothing. */
    @Override
    public synchronized void close() {
        if (arena.scope().isAlive()) {
            arena.close();
        }
    }
}
