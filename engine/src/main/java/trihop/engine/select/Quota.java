package trihop.engine.select;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import trihop.engine.kernel.Ascending;
import trihop.engine.network.Names;
import trihop.engine.sweep.Rank;
import trihop.engine.sweep.Sweep;

/**
 * Lists that go down the ranking and pass over a pair whose protein has had its share. When a ranking runs out, a deeper
 * one follows without the proteins that are full; it repeats only the pairs already taken.
 */
public final class Quota {
    static final int NONE = Integer.MAX_VALUE;

    private static final int FIRST_DEPTH = 4;

    private final Sweep sweep;
    private final Scope scope;
    private final Names names;
    private final LongOpenHashSet taken = new LongOpenHashSet();

    private Quota(Sweep sweep, Scope scope) {
        this.sweep = sweep;
        this.scope = scope;
        names = sweep.network().names();
    }

    public static Ranking top(Sweep sweep, Scope scope, int count, int scoreColumns) {
        return new Quota(sweep, scope)
                .oneList(count, (rest, depth) -> BestPairs.top(sweep, rest, depth, 1), scoreColumns);
    }

    public static Ranking reaching(Sweep sweep, Scope scope, float threshold, int scoreColumns) {
        return new Quota(sweep, scope)
                .oneList(
                        Shortlist.UNLIMITED,
                        (rest, depth) -> BestPairs.reaching(sweep, rest, threshold, 1),
                        scoreColumns);
    }

    public static Ranking perProtein(Sweep sweep, Scope scope, int count, int scoreColumns) {
        return new Quota(sweep, scope).listPerBait(count, scoreColumns);
    }

    private Ranking oneList(int count, BiFunction<Scope, Integer, Ranking> ranker, int scoreColumns) {
        Shortlist list = new Shortlist(count);
        Shares shares = new Shares(scope.quota());
        long lastRank = Long.MIN_VALUE;
        boolean more = true;
        for (int depth = deeper(count, FIRST_DEPTH); more; depth = deeper(depth, 2)) {
            PairTable table = ranker.apply(scope.withoutEnds(shares.full, shares.full), depth)
                    .pairs();
            more = table.size == depth;
            for (int row = 0; row < table.size; row++) {
                // It goes on through a tie at the end, so that the list can tell the tie's size.
                if (rank(table, row) < lastRank) {
                    more = false;
                } else if (take(table, row, shares, shares, list) && taken.size() == count) {
                    lastRank = rank(table, row);
                }
            }
        }
        return Shortlist.merge(List.of(list), sweep, scoreColumns);
    }

    private Ranking listPerBait(int count, int scoreColumns) {
        int[] baitNumbers = scope.baitNumbers();
        int[] listOfBait = Ascending.places(baitNumbers, names.count());
        List<Shortlist> lists =
                IntStream.of(baitNumbers).mapToObj(bait -> new Shortlist(count)).toList();
        Shares baits = new Shares(count);
        Shares preys = new Shares(scope.quota());
        boolean ranOut = true;
        for (int depth = deeper(count, FIRST_DEPTH); ranOut; depth = deeper(depth, 2)) {
            PairTable table = BestPartners.select(sweep, scope.withoutEnds(baits.full, preys.full), depth, 1)
                    .pairs();
            int[] seen = new int[names.count()];
            ranOut = false;
            for (int row = 0; row < table.size && !ranOut; row++) {
                int bait = names.protein(table.sources[row]);
                take(table, row, baits, preys, lists.get(listOfBait[bait]));
                ranOut = ++seen[bait] == depth && !baits.full.get(bait);
            }
        }
        return Shortlist.merge(lists, sweep, scoreColumns);
    }

    private boolean take(PairTable table, int row, Shares ofSources, Shares ofTargets, Shortlist list) {
        int x = names.protein(table.sources[row]);
        int y = names.protein(table.targets[row]);
        if (ofSources.full.get(x) || ofTargets.full.get(y) || !taken.add((long) x << Integer.SIZE | y)) {
            return false;
        }
        ofSources.count(x);
        ofTargets.count(y);
        list.offer(table.score(row), sweep.ranker().tieBreak(x, y), table.sources[row], table.targets[row]);
        return true;
    }

    private long rank(PairTable table, int row) {
        return Rank.of(
                table.score(row),
                sweep.ranker().tieBreak(names.protein(table.sources[row]), names.protein(table.targets[row])));
    }

    private static int deeper(int depth, int factor) {
        return Math.clamp((long) depth * factor, 0, Shortlist.UNLIMITED);
    }

    private final class Shares {
        final BitSet full = new BitSet();
        private final int[] used = new int[names.count()];
        private final int limit;

        Shares(int limit) {
            this.limit = limit;
        }

        void count(int protein) {
            full.set(protein, ++used[protein] >= limit);
        }
    }
}
