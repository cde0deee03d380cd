package trihop.engine.internal.select;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.Region;
import trihop.engine.network.Names;
import trihop.engine.select.Scope;

/**
 * What a {@link Scope} holds, by protein number. The sets are shared: never write.
 *
 * @param quota the most pairs that a protein may have in a ranked list
 */
public record PairScope(
        Names names,
        BitSet baits,
        BitSet preys,
        boolean edgesToo,
        @Nullable SparseMatrix excludedPairs,
        int quota) {
    public static final int NO_QUOTA = Integer.MAX_VALUE;

    /** Whether this pair is in the scope, if it is no edge. */
    public boolean allows(int x, int y) {
        return (joins(x, y) || joins(y, x)) && (excludedPairs == null || excludedPairs.get(x, y) == 0);
    }

    public PairScope between(BitSet newBaits, BitSet newPreys) {
        return new PairScope(names, newBaits, newPreys, edgesToo, excludedPairs, quota);
    }

    public PairScope withoutEnds(BitSet someBaits, BitSet somePreys) {
        return between(without(baits, someBaits), without(preys, somePreys));
    }

    /** Whether it has so many pairs that a pass over the whole network costs little beside them. */
    boolean isWide() {
        return 8L * baits.cardinality() * preys.cardinality() >= (long) names.count() * names.count();
    }

    boolean isSymmetric() {
        return baits.equals(preys);
    }

    int[] baitNumbers() {
        return Ascending.of(baits);
    }

    boolean isPrey(int protein) {
        return preys.get(protein);
    }

    boolean joins(int bait, int prey) {
        return baits.get(bait) && preys.get(prey);
    }

    /** Whether a result shows this pair with {@code x} as its source. */
    boolean isSource(int x, int y) {
        return joins(x, y) && (names.code(x) < names.code(y) || !joins(y, x));
    }

    /** Disjoint regions that cover the scope. Either end of a pair may be the one with the lower number. */
    public List<Region> regions() {
        BitSet onlyPreys = without(preys, baits);
        return List.of(
                new CandidatePairs(Ascending.of(baits), Ascending.of(preys), edgesToo, excludedPairs),
                new CandidatePairs(Ascending.of(onlyPreys), Ascending.of(baits), edgesToo, excludedPairs),
                new CandidatePairs(
                        Ascending.of(without(preys, onlyPreys)),
                        Ascending.of(without(baits, preys)),
                        edgesToo,
                        excludedPairs));
    }

    private static BitSet without(BitSet set, BitSet removed) {
        BitSet rest = (BitSet) set.clone();
        rest.andNot(removed);
        return rest;
    }
}
