package trihop.engine.network;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.agrona.collections.LongHashSet;
import trihop.engine.internal.Internal;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.internal.kernel.SparseMatrix;

/** A growing list of pairs of protein numbers. Not thread-safe. */
public final class PairList {
    /** The two ends of each pair in turn. */
    private final IntArrayList ends = new IntArrayList();

    /** An empty list. */
    public PairList() {}

    public PairList add(int source, int target) {
        ends.add(source);
        ends.add(target);
        return this;
    }

    /** A number for a pair, the same in either order. */
    public static long key(int x, int y) {
        return (long) Math.min(x, y) << Integer.SIZE | Math.max(x, y);
    }

    public int size() {
        return ends.size() / 2;
    }

    /** The size without repeats, in either order. */
    public int distinctCount() {
        LongHashSet keys = new LongHashSet();
        for (int pair = 0; pair < size(); pair++) {
            keys.add(key(source(pair), target(pair)));
        }
        return keys.size();
    }

    public int source(int pair) {
        return ends.getInt(2 * pair);
    }

    public int target(int pair) {
        return ends.getInt(2 * pair + 1);
    }

    public void addAll(PairList other) {
        ends.addAll(other.ends);
    }

    /** The pairs whose place in this list passes the test. */
    public PairList filter(IntPredicate keep) {
        PairList kept = new PairList();
        for (int pair = 0; pair < size(); pair++) {
            if (keep.test(pair)) {
                kept.add(source(pair), target(pair));
            }
        }
        return kept;
    }

    /** The same pairs in another numbering of the same names. */
    public PairList renumbered(Names from, Names to) {
        PairList other = new PairList();
        for (int end = 0; end < ends.size(); end++) {
            other.ends.add(to.protein(from.code(ends.getInt(end))));
        }
        return other;
    }

    /** A symmetric matrix with a 1 for each pair. */
    @Internal
    public SparseMatrix matrix(int proteins) {
        return matrix(proteins, new float[0]);
    }

    /** A symmetric matrix with the largest of each pair's values. */
    @Internal
    public SparseMatrix matrix(int proteins, float[] values) {
        return rows(proteins, values).matrix();
    }

    CsrArrays rows(int proteins, float[] values) {
        List<EdgeBlock> edges = List.of(new EdgeBlock(ends.elements(), values, size()));
        return Symmetric.renumber(
                Symmetric.unsorted(proteins, edges, true, Symmetric.ONE_THREAD),
                Ascending.upTo(proteins),
                Symmetric.ONE_THREAD);
    }
}
