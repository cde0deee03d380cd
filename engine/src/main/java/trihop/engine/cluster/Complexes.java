package trihop.engine.cluster;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trihop.engine.internal.Internal;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.SparseRows;
import trihop.engine.network.PairList;

/** Sets of protein numbers, which may overlap. The arrays are shared: never write. */
public record Complexes(List<int[]> members) {
    /** A matrix with a row for each protein, and a 1 for each of its complexes. */
    @Internal
    public SparseMatrix byProtein(int proteins) {
        List<IntArrayList> lists =
                Stream.generate(IntArrayList::new).limit(proteins).toList();
        for (int complex = 0; complex < members.size(); complex++) {
            for (int protein : members.get(complex)) {
                lists.get(protein).add(complex);
            }
        }
        SparseRows rows = new SparseRows();
        for (IntArrayList list : lists) {
            list.forEach(complex -> rows.add(complex, 1));
            rows.endRow();
        }
        return rows.build();
    }

    /** Only the proteins that pass, and the complexes that keep any. */
    public Complexes among(IntPredicate proteins) {
        return new Complexes(members.stream()
                .map(each -> IntStream.of(each).filter(proteins).toArray())
                .filter(each -> each.length > 0)
                .toList());
    }

    /** |P ∩ K| / √(|P| |K|) for the pairs P and K that share a complex here and in the other; NaN if either has none. */
    public double fowlkesMallows(Complexes other, int proteins) {
        SparseMatrix mine = byProtein(proteins);
        SparseMatrix theirs = other.byProtein(proteins);
        long[] counts = new long[3];
        for (int x = 0; x < proteins; x++) {
            BitSet some = companions(x, mine);
            BitSet others = other.companions(x, theirs);
            counts[0] += some.cardinality();
            counts[1] += others.cardinality();
            some.and(others);
            counts[2] += some.cardinality();
        }
        return counts[2] / Math.sqrt((double) counts[0] * counts[1]);
    }

    /** The pairs within complexes that do not overlap; if there are more than {@code limit}, a sample of that many. */
    public PairList pairs(int limit, long seed) {
        long left = members.stream()
                .mapToLong(each -> each.length * (each.length - 1L) / 2)
                .sum();
        SplittableRandom random = new SplittableRandom(seed);
        PairList pairs = new PairList();
        for (int[] each : members) {
            for (int i = 0; i < each.length; i++) {
                for (int j = 0; j < i; j++) {
                    if (random.nextLong(left--) < limit - pairs.size()) {
                        pairs.add(each[j], each[i]);
                    }
                }
            }
        }
        return pairs;
    }

    private BitSet companions(int x, SparseMatrix byProtein) {
        BitSet companions = new BitSet();
        for (int entry = byProtein.start(x), end = byProtein.end(x); entry < end; entry++) {
            for (int y : members.get(byProtein.column(entry))) {
                companions.set(y, y != x);
            }
        }
        return companions;
    }
}
