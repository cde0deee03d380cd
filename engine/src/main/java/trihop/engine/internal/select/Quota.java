package trihop.engine.internal.select;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.agrona.collections.LongHashSet;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Names;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;

/**
 * Builds ranked lists in which no protein appears more than a set number of times. It skips the pairs of a protein that is
 * full. If the ranking runs out, it asks for a longer one without the full proteins. Very large ties are read through
 * {@link TiedPairs}.
 */
public final class Quota {

    private static final int FIRST_DEPTH = 4;

    private final Sweep sweep;
    private final PairScope scope;
    private final Names names;
    private final LongHashSet taken = new LongHashSet();

    private Quota(Sweep sweep, PairScope scope) {
        this.sweep = sweep;
        this.scope = scope;
        names = sweep.network().names();
    }

    public static Ranking top(Sweep sweep, PairScope scope, int count, int scoreColumns) {
        return new Quota(sweep, scope)
                .oneList(count, (rest, depth) -> BestPairs.top(sweep, rest, depth, 1), scoreColumns);
    }

    public static Ranking reaching(Sweep sweep, PairScope scope, float threshold, int scoreColumns) {
        return new Quota(sweep, scope)
                .oneList(
                        Shortlist.UNLIMITED,
                        (rest, depth) -> BestPairs.reaching(sweep, rest, threshold, 1),
                        scoreColumns);
    }

    public static Ranking perProtein(Sweep sweep, PairScope scope, int count, int scoreColumns) {
        return new Quota(sweep, scope).listPerBait(count, scoreColumns);
    }

    private Ranking oneList(int count, BiFunction<PairScope, Integer, Ranking> ranker, int scoreColumns) {
        Shortlist list = new Shortlist(count, sweep.workers().memory());
        UseCounts uses = new UseCounts(scope.quota());
        ListFiller filler = new ListFiller(uses, uses, source -> list);
        long lastRank = Long.MIN_VALUE;
        boolean more = true;
        for (int depth = deeper(count, FIRST_DEPTH); more; depth = deeper(depth, 2)) {
            Ranking ranking = ranker.apply(filler.rest(), depth);
            PairTable table = ranking.pairs();
            more = table.size() == depth;
            for (int row = 0; row < table.size(); row++) {
                // It goes on through a tie at the end, so that the list can tell the tie's size.
                if (rank(table, row) < lastRank) {
                    more = false;
                } else if (filler.take(table, row) && taken.size() == count) {
                    lastRank = rank(table, row);
                }
            }
            if (more && cutsLargeTie(ranking, depth - 1, depth)) {
                filler.takeTie(rank(table, depth - 1), false);
                more = taken.size() < count;
            }
        }
        return Shortlist.merge(List.of(list), sweep, scoreColumns);
    }

    private Ranking listPerBait(int count, int scoreColumns) {
        int[] baitNumbers = scope.baitNumbers();
        int[] listOfBait = Ascending.places(baitNumbers, names.count());
        List<Shortlist> lists = IntStream.of(baitNumbers)
                .mapToObj(bait -> new Shortlist(count, sweep.workers().memory()))
                .toList();
        UseCounts baits = new UseCounts(count);
        ListFiller filler = new ListFiller(baits, new UseCounts(scope.quota()), bait -> lists.get(listOfBait[bait]));
        boolean ranOut = true;
        for (int depth = deeper(count, FIRST_DEPTH); ranOut; depth = deeper(depth, 2)) {
            Ranking ranking = BestPartners.select(sweep, filler.rest(), depth, 1);
            PairTable table = ranking.pairs();
            int[] seen = new int[names.count()];
            ranOut = false;
            for (int row = 0; row < table.size() && !ranOut; row++) {
                int bait = names.protein(table.sourceCodes()[row]);
                filler.take(table, row);
                ranOut = ++seen[bait] == depth && !baits.full.get(bait);
                if (ranOut && cutsLargeTie(ranking, row, depth)) {
                    filler.takeTie(rank(table, row), true);
                }
            }
        }
        return Shortlist.merge(lists, sweep, scoreColumns);
    }

    /** Whether this row is in a tie that the next, deeper ranking would cut too. */
    private static boolean cutsLargeTie(Ranking ranking, int row, int depth) {
        float score = ranking.pairs().score(row);
        return ranking.cutTies().stream().anyMatch(tie -> tie.score() == score && tie.size() > 2L * depth);
    }

    private long rank(PairTable table, int row) {
        return Rank.of(
                table.score(row),
                sweep.rule()
                        .tieBreak(names.protein(table.sourceCodes()[row]), names.protein(table.targetCodes()[row])));
    }

    private static int deeper(int depth, int factor) {
        return Math.clamp((long) depth * factor, 0, Shortlist.UNLIMITED);
    }

    /** Puts pairs into the lists while both of their proteins have room. */
    private final class ListFiller {
        private final UseCounts ofSources;
        private final UseCounts ofTargets;
        private final IntFunction<Shortlist> listOfSource;

        ListFiller(UseCounts ofSources, UseCounts ofTargets, IntFunction<Shortlist> listOfSource) {
            this.ofSources = ofSources;
            this.ofTargets = ofTargets;
            this.listOfSource = listOfSource;
        }

        PairScope rest() {
            return scope.withoutEnds(ofSources.full, ofTargets.full);
        }

        boolean take(PairTable table, int row) {
            return take(table.sourceCodes()[row], table.targetCodes()[row], table.score(row));
        }

        void takeTie(long rank, boolean forEachBait) {
            new TiedPairs(sweep, rest(), forEachBait, rank).visit((source, target) -> {
                take(source, target, Rank.score(rank));
                return !ofSources.full.get(names.protein(source));
            });
        }

        private boolean take(int sourceCode, int targetCode, float score) {
            int x = names.protein(sourceCode);
            int y = names.protein(targetCode);
            if (ofSources.full.get(x) || ofTargets.full.get(y) || !taken.add((long) x << Integer.SIZE | y)) {
                return false;
            }
            ofSources.count(x);
            ofTargets.count(y);
            listOfSource.apply(x).offer(score, sweep.rule().tieBreak(x, y), sourceCode, targetCode);
            return true;
        }
    }

    private final class UseCounts {
        final BitSet full = new BitSet();
        private final int[] used = new int[names.count()];
        private final int limit;

        UseCounts(int limit) {
            this.limit = limit;
        }

        void count(int protein) {
            full.set(protein, ++used[protein] >= limit);
        }
    }
}
