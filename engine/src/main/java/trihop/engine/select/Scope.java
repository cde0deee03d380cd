package trihop.engine.select;

import java.util.BitSet;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.internal.Internal;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.select.PairScope;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;

/** The unmapped pairs that join a bait to a prey. The bait is a pair's source; of two, the one whose name sorts first. */
public final class Scope {
    private final PairScope pairs;

    private Scope(PairScope pairs) {
        this.pairs = pairs;
    }

    public static Scope everything(Names names) {
        BitSet all = new BitSet();
        all.set(0, names.count());
        return new Scope(new PairScope(names, all, all, false, null, PairScope.NO_QUOTA));
    }

    /** These proteins against all. */
    public static Scope baits(Names names, Collection<String> baits) {
        Scope all = everything(names);
        return new Scope(all.pairs.between(all.named(baits), all.pairs.preys()));
    }

    /** The same baits against these proteins only. */
    public Scope against(Collection<String> partners) {
        return new Scope(pairs.between(pairs.baits(), named(partners)));
    }

    /** The same pairs, with known edges competing like any other. */
    public Scope withEdges() {
        return with(true, pairs.excludedPairs(), pairs.quota());
    }

    /** Without any pair of these proteins. */
    public Scope withoutProteins(Collection<String> proteins) {
        BitSet set = named(proteins);
        return new Scope(pairs.withoutEnds(set, set));
    }

    /** Without these pairs, in either order. */
    public Scope withoutPairs(PairList further) {
        PairList all = new PairList();
        all.addAll(further);
        SparseMatrix excluded = pairs.excludedPairs();
        for (int x = 0; excluded != null && x < excluded.rowCount(); x++) {
            for (int entry = excluded.entryFrom(x, x), end = excluded.end(x); entry < end; entry++) {
                all.add(x, excluded.column(entry));
            }
        }
        return with(pairs.edgesToo(), all.matrix(pairs.names().count()), pairs.quota());
    }

    /**
     * Has a ranked list pass over a pair once one of its proteins is in this many better ones. In lists for each bait, only
     * the preys are counted.
     */
    public Scope withQuota(int pairsPerProtein) {
        if (pairsPerProtein < 1) {
            throw new RefusedException("a protein must be allowed at least one pair");
        }
        return with(pairs.edgesToo(), pairs.excludedPairs(), pairsPerProtein);
    }

    public boolean hasEdges() {
        return pairs.edgesToo();
    }

    public boolean hasQuota() {
        return pairs.quota() != PairScope.NO_QUOTA;
    }

    /** Whether this pair of protein numbers is in the scope, if it is no edge. */
    public boolean allows(int x, int y) {
        return pairs.allows(x, y);
    }

    /** Whether this scope's protein numbers are those of {@code other}. */
    public boolean belongsTo(Names other) {
        return pairs.names().equals(other);
    }

    @Internal
    public PairScope pairs() {
        return pairs;
    }

    private Scope with(boolean edgesToo, @Nullable SparseMatrix excludedPairs, int quota) {
        return new Scope(new PairScope(pairs.names(), pairs.baits(), pairs.preys(), edgesToo, excludedPairs, quota));
    }

    private BitSet named(Collection<String> proteins) {
        BitSet set = new BitSet();
        for (String name : proteins) {
            set.set(pairs.names().number(name));
        }
        return set;
    }
}
