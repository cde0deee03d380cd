package trihop.engine.select;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Candidates;
import trihop.engine.sweep.Region;

/** The unmapped pairs that join a bait to a prey. The bait is a pair's source; of two, the one whose name sorts first. */
public final class Scope {
    private final Names names;
    private final BitSet baits;
    private final BitSet preys;
    private final boolean edgesToo;
    private final @Nullable SparseMatrix excludedPairs;
    private final int quota;

    private Scope(
            Names names,
            BitSet baits,
            BitSet preys,
            boolean edgesToo,
            @Nullable SparseMatrix excludedPairs,
            int quota) {
        this.names = names;
        this.baits = baits;
        this.preys = preys;
        this.edgesToo = edgesToo;
        this.excludedPairs = excludedPairs;
        this.quota = quota;
    }

    public static Scope everything(Names names) {
        return new Scope(names, all(names), all(names), false, null, Quota.NONE);
    }

    /** These proteins against all. */
    public static Scope baits(Names names, Collection<String> baits) {
        return everything(names).between(named(names, baits), all(names));
    }

    /** The same baits against these proteins only. */
    public Scope against(Collection<String> partners) {
        return between(baits, named(names, partners));
    }

    /** The same pairs, with known edges competing like any other. */
    public Scope withEdges() {
        return new Scope(names, baits, preys, true, excludedPairs, quota);
    }

    /** Without any pair of these proteins. */
    public Scope withoutProteins(Collection<String> proteins) {
        BitSet set = named(names, proteins);
        return withoutEnds(set, set);
    }

    /** Without these pairs, in either order. */
    public Scope withoutPairs(PairList pairs) {
        PairList all = new PairList();
        all.addAll(pairs);
        for (int x = 0; excludedPairs != null && x < names.count(); x++) {
            for (int entry = excludedPairs.entryFrom(x, x); entry < excludedPairs.offsets[x + 1]; entry++) {
                all.add(x, excludedPairs.columns[entry]);
            }
        }
        return new Scope(names, baits, preys, edgesToo, all.matrix(names.count()), quota);
    }

    /**
     * Has a ranked list pass over a pair once one of its proteins is in this many better ones. In lists for each bait, only
     * the preys are counted.
     */
    public Scope withQuota(int pairsPerProtein) {
        if (pairsPerProtein < 1) {
            throw new RefusedException("a protein must be allowed at least one pair");
        }
        return new Scope(names, baits, preys, edgesToo, excludedPairs, pairsPerProtein);
    }

    public boolean hasEdges() {
        return edgesToo;
    }

    public boolean hasQuota() {
        return quota != Quota.NONE;
    }

    /** Whether this pair of protein numbers is in the scope, if it is no edge. */
    public boolean allows(int x, int y) {
        return (joins(x, y) || joins(y, x)) && (excludedPairs == null || excludedPairs.get(x, y) == 0);
    }

    int quota() {
        return quota;
    }

    Scope withoutEnds(BitSet someBaits, BitSet somePreys) {
        return between(without(baits, someBaits), without(preys, somePreys));
    }

    /** Whether it has so many pairs that a pass over the whole network costs little beside them. */
    boolean isWide() {
        return 8L * baits.cardinality() * preys.cardinality() >= (long) names.count() * names.count();
    }

    private Scope between(BitSet newBaits, BitSet newPreys) {
        return new Scope(names, newBaits, newPreys, edgesToo, excludedPairs, quota);
    }

    /** Whether this scope's protein numbers are those of {@code other}. */
    public boolean belongsTo(Names other) {
        return names.equals(other);
    }

    boolean isSymmetric() {
        return baits.equals(preys);
    }

    int[] baitNumbers() {
        return numbers(baits);
    }

    boolean isPrey(int protein) {
        return preys.get(protein);
    }

    private boolean joins(int bait, int prey) {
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
                new Candidates(numbers(baits), numbers(preys), edgesToo, excludedPairs),
                new Candidates(numbers(onlyPreys), numbers(baits), edgesToo, excludedPairs),
                new Candidates(
                        numbers(without(preys, onlyPreys)), numbers(without(baits, preys)), edgesToo, excludedPairs));
    }

    private static BitSet all(Names names) {
        BitSet set = new BitSet();
        set.set(0, names.count());
        return set;
    }

    private static BitSet named(Names names, Collection<String> proteins) {
        BitSet set = new BitSet();
        for (String name : proteins) {
            set.set(names.find(name)
                    .orElseThrow(() -> new RefusedException("the network has no protein '" + name + "'")));
        }
        return set;
    }

    private static BitSet without(BitSet set, BitSet removed) {
        BitSet rest = (BitSet) set.clone();
        rest.andNot(removed);
        return rest;
    }

    private static int[] numbers(BitSet set) {
        return set.stream().toArray();
    }
}
