package trihop.engine.select;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import trihop.engine.internal.Internal;
import trihop.engine.internal.select.PairColumns;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/**
 * Rows of scored pairs, by column. A result stays valid after its network is closed. The array accessors are for bulk
 * readers: the arrays are the table's own, and only their first {@link #size()} cells count.
 */
public final class PairTable {
    private final PairColumns columns;
    private final List<String> sortedNames;

    @Internal
    public PairTable(PairColumns columns) {
        this.columns = columns;
        sortedNames = columns.names.sorted();
    }

    /** A network's edges, with no scores. A protein that has none is paired with itself, so that an edge list keeps it. */
    public static PairTable edgesOf(Network network) {
        Names names = network.names();
        PairColumns table = new PairColumns(names, 0, network.edgeCount() + names.count());
        for (int code = 0; code < names.count(); code++) {
            int[] partners = Arrays.stream(network.neighbours(names.protein(code)))
                    .map(names::code)
                    .sorted()
                    .toArray();
            for (int partner : partners.length == 0 ? new int[] {code} : partners) {
                if (partner >= code) {
                    table.known.set(table.size, partners.length > 0);
                    table.sources[table.size] = code;
                    table.targets[table.size++] = partner;
                }
            }
        }
        return new PairTable(table);
    }

    public int size() {
        return columns.size;
    }

    public String source(int row) {
        return sortedNames.get(columns.sources[checked(row)]);
    }

    public String target(int row) {
        return sortedNames.get(columns.targets[checked(row)]);
    }

    /** The name of each row's source. */
    public List<String> sources() {
        return IntStream.range(0, size()).mapToObj(this::source).toList();
    }

    /** The name of each row's target. */
    public List<String> targets() {
        return IntStream.range(0, size()).mapToObj(this::target).toList();
    }

    public float score(int row) {
        return score(row, 0);
    }

    /** Column 0 is the ranking method; the further methods follow. NaN where a method gives a known edge no score. */
    public float score(int row, int column) {
        return columns.scores[column][checked(row)];
    }

    /** Whether the pair is an edge of the network. */
    public boolean isKnown(int row) {
        return columns.known.get(checked(row));
    }

    public Names names() {
        return columns.names;
    }

    public int scoreColumnCount() {
        return columns.scores.length;
    }

    /** Indices into {@link Names#sorted()}. They are not protein numbers; see {@link #proteinNumbers()}. */
    public int[] sourceCodes() {
        return columns.sources;
    }

    /** Indices into {@link Names#sorted()}. They are not protein numbers; see {@link #proteinNumbers()}. */
    public int[] targetCodes() {
        return columns.targets;
    }

    public float[] scoreColumn(int column) {
        return columns.scores[column];
    }

    /** The pairs as queries on the same network take them. */
    public PairList proteinNumbers() {
        return columns.proteinNumbers();
    }

    /** Marks the rows that are edges, and returns this table. */
    public PairTable markKnown(Network network, Workers workers) {
        Names names = columns.names;
        long[] words = new long[Math.ceilDiv(size(), Long.SIZE)];
        // A run is whole words, so no two threads share one.
        workers.silent().inRuns("", size(), 1024 * Long.SIZE, (from, to) -> {
            for (int row = from; row < to; row++) {
                boolean isEdge =
                        network.hasEdge(names.protein(columns.sources[row]), names.protein(columns.targets[row]));
                words[row / Long.SIZE] |= (isEdge ? 1L : 0) << row;
            }
        });
        columns.known.or(BitSet.valueOf(words));
        return this;
    }

    @Internal
    public PairColumns columns() {
        return columns;
    }

    private int checked(int row) {
        return Objects.checkIndex(row, columns.size);
    }
}
