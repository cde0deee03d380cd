package trihop.engine.select;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import trihop.engine.RefusedException;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Listed;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Workers;

/**
 * Rows of scored pairs, by column. A result stays valid after its network is closed. The array accessors are for bulk
 * readers: the arrays are the table's own, and only their first {@link #size()} cells count.
 */
public final class PairTable {
    private final Names names;
    private final List<String> sortedNames;
    int[] sources;
    int[] targets;
    float[][] scores;
    final BitSet known = new BitSet();
    int size;

    PairTable(Names names, int scoreColumns, int capacity) {
        this.names = names;
        sortedNames = names.sorted();
        sources = new int[capacity];
        targets = new int[capacity];
        scores = new float[scoreColumns][capacity];
    }

    /** These pairs in their order, with the edges marked and a column for each of the sweep's scorers. */
    public static PairTable scored(Sweep sweep, PairList pairs) {
        Names names = sweep.network().names();
        PairTable table = new PairTable(names, sweep.scorers().size(), pairs.size());
        table.size = pairs.size();
        for (int row = 0; row < table.size; row++) {
            if (pairs.source(row) == pairs.target(row)) {
                throw new RefusedException("a protein has no score with itself: " + names.of(pairs.source(row)));
            }
            table.sources[row] = names.code(pairs.source(row));
            table.targets[row] = names.code(pairs.target(row));
        }
        new Listed(pairs, names.count(), sweep.workers()).score(sweep, table.scores);
        return table.markKnown(sweep.network(), sweep.workers());
    }

    /** A network's edges, with no scores. A protein that has none is paired with itself, so that an edge list keeps it. */
    public static PairTable edgesOf(Network network) {
        Names names = network.names();
        PairTable table = new PairTable(names, 0, network.edgeCount() + names.count());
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
        return table;
    }

    public int size() {
        return size;
    }

    public String source(int row) {
        return sortedNames.get(sources[Objects.checkIndex(row, size)]);
    }

    public String target(int row) {
        return sortedNames.get(targets[Objects.checkIndex(row, size)]);
    }

    public float score(int row) {
        return score(row, 0);
    }

    /** Column 0 is the ranking method; the further methods follow. NaN where a method gives a known edge no score. */
    public float score(int row, int column) {
        return scores[column][Objects.checkIndex(row, size)];
    }

    /** Whether the pair is an edge of the network. */
    public boolean isKnown(int row) {
        return known.get(Objects.checkIndex(row, size));
    }

    public Names names() {
        return names;
    }

    public int scoreColumnCount() {
        return scores.length;
    }

    /** Indices into {@link Names#sorted()}. */
    public int[] sourceCodes() {
        return sources;
    }

    /** Indices into {@link Names#sorted()}. */
    public int[] targetCodes() {
        return targets;
    }

    public float[] scoreColumn(int column) {
        return scores[column];
    }

    public PairList proteinNumbers() {
        PairList pairs = new PairList();
        for (int row = 0; row < size; row++) {
            pairs.add(names.protein(sources[row]), names.protein(targets[row]));
        }
        return pairs;
    }

    /** Fills the score columns from {@code firstColumn} on, one for each of the sweep's scorers. */
    public void fillScores(Sweep sweep, int firstColumn) {
        if (firstColumn < scores.length) {
            new Listed(proteinNumbers(), names.count(), sweep.workers())
                    .score(sweep, Arrays.copyOfRange(scores, firstColumn, scores.length));
        }
    }

    /** Marks the rows that are edges, and returns this table. */
    public PairTable markKnown(Network network, Workers workers) {
        long[] words = new long[Math.ceilDiv(size, Long.SIZE)];
        // A run is whole words, so no two threads share one.
        workers.silent().inRuns("", size, 1024 * Long.SIZE, (from, to) -> {
            for (int row = from; row < to; row++) {
                words[row / Long.SIZE] |=
                        (network.hasEdge(names.protein(sources[row]), names.protein(targets[row])) ? 1L : 0) << row;
            }
        });
        known.or(BitSet.valueOf(words));
        return this;
    }

    /** Adds rows {@code from} to {@code to} of a table with the same columns. */
    void append(PairTable other, int from, int to) {
        int count = to - from;
        if (size + count > sources.length) {
            int capacity = Math.max(size + count, 2 * size);
            sources = Arrays.copyOf(sources, capacity);
            targets = Arrays.copyOf(targets, capacity);
            Arrays.setAll(scores, column -> Arrays.copyOf(scores[column], capacity));
        }
        System.arraycopy(other.sources, from, sources, size, count);
        System.arraycopy(other.targets, from, targets, size, count);
        for (int column = 0; column < scores.length; column++) {
            System.arraycopy(other.scores[column], from, scores[column], size, count);
        }
        for (int row = other.known.nextSetBit(from); row >= 0 && row < to; row = other.known.nextSetBit(row + 1)) {
            known.set(size + row - from);
        }
        size += count;
    }

    void clear() {
        size = 0;
        known.clear();
    }
}
