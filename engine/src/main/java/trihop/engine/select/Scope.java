package trihop.engine.select;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import trihop.engine.RefusedException;
import trihop.engine.network.Names;
import trihop.engine.sweep.Candidates;
import trihop.engine.sweep.Region;

/** The unmapped pairs that join a bait to a prey. The bait is a pair's source; of two, the one whose name sorts first. */
public final class Scope {
    private final Names names;
    private final BitSet baits;
    private final BitSet preys;
    private final boolean edgesToo;

    private Scope(Names names, BitSet baits, BitSet preys, boolean edgesToo) {
        this.edgesToo = edgesToo;
        this.names = names;
        this.baits = baits;
        this.preys = preys;
    }

    public static Scope everything(Names names) {
        return new Scope(names, all(names), all(names), false);
    }

    /** These proteins against all. */
    public static Scope baits(Names names, Collection<String> baits) {
        return new Scope(names, named(names, baits), all(names), false);
    }

    /** The same baits against these proteins only. */
    public Scope against(Collection<String> partners) {
        return new Scope(names, baits, named(names, partners), edgesToo);
    }

    /** The same pairs, with known edges competing like any other. */
    public Scope withEdges() {
        return new Scope(names, baits, preys, true);
    }

    /** Whether this scope's protein numbers are those of {@code other}. */
    public boolean belongsTo(Names other) {
        return names.equals(other);
    }

    boolean isEverything() {
        return baits.cardinality() == names.count() && preys.cardinality() == names.count();
    }

    int[] baitNumbers() {
        return numbers(baits);
    }

    boolean joins(int bait, int prey) {
        return baits.get(bait) && preys.get(prey);
    }

    /** Whether a result shows this pair with {@code x} as its source. */
    boolean isSource(int x, int y) {
        return joins(x, y) && (names.code(x) < names.code(y) || !joins(y, x));
    }

    /** Disjoint regions that cover the scope. Either end of a pair may be the one with the lower number. */
    List<Region> regions() {
        BitSet onlyPreys = without(preys, baits);
        return List.of(
                new Candidates(numbers(baits), numbers(preys), edgesToo),
                new Candidates(numbers(onlyPreys), numbers(baits), edgesToo),
                new Candidates(numbers(without(preys, onlyPreys)), numbers(without(baits, preys)), edgesToo));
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
