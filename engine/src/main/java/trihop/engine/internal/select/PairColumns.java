package trihop.engine.internal.select;

import java.util.Arrays;
import java.util.BitSet;
import trihop.engine.RefusedException;
import trihop.engine.internal.sweep.ListedPairs;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;

/** The storage of a {@link PairTable}, which selections fill. Proteins are given by code. */
public final class PairColumns {
    private static final int ROWS_PER_RUN = 1 << 12;

    public final Names names;
    public final BitSet known = new BitSet();
    public final float[][] scores;
    public int[] sources;
    public int[] targets;
    public int size;

    public PairColumns(Names names, int scoreColumns, int capacity) {
        this.names = names;
        sources = new int[capacity];
        targets = new int[capacity];
        scores = new float[scoreColumns][capacity];
    }

    /** These pairs in their order, with a column for each of the sweep's scorers, and the edges marked. */
    public static PairColumns scored(Sweep sweep, PairList pairs) {
        Names names = sweep.network().names();
        PairColumns table = new PairColumns(names, sweep.scorers().size(), pairs.size());
        table.size = pairs.size();
        sweep.workers().silent().inRuns("", table.size, ROWS_PER_RUN, (from, to) -> table.setPairs(pairs, from, to));
        for (int row = 0; row < table.size; row++) {
            if (table.sources[row] == table.targets[row]) {
                throw new RefusedException("a protein has no score with itself: " + names.of(pairs.source(row)));
            }
        }
        new ListedPairs(pairs, names.count(), sweep.workers()).score(sweep, table.known, table.scores);
        return table;
    }

    private void setPairs(PairList pairs, int from, int to) {
        for (int row = from; row < to; row++) {
            sources[row] = names.code(pairs.source(row));
            targets[row] = names.code(pairs.target(row));
        }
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
            new ListedPairs(proteinNumbers(), names.count(), sweep.workers())
                    .score(sweep, Arrays.copyOfRange(scores, firstColumn, scores.length));
        }
    }

    /** Adds rows {@code from} to {@code to} of a table with the same columns. */
    public void append(PairColumns other, int from, int to) {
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

    public void clear() {
        size = 0;
        known.clear();
    }
}
