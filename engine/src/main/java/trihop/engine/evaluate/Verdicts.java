package trihop.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import trihop.engine.internal.Internal;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;
import trihop.engine.select.Scope;

/** Finds where listed pairs stand in one method's ranking. It serves only the engine. */
public final class Verdicts {
    private final Sweep sweep;
    private final PairList pairs;
    private final float[] scores;
    private final List<List<Explanation.Place>> places = new ArrayList<>();

    private Verdicts(Sweep sweep, PairList pairs, float[] scores) {
        this.sweep = sweep;
        this.pairs = pairs;
        this.scores = scores;
        while (places.size() < pairs.size()) {
            places.add(new ArrayList<>());
        }
    }

    @Internal
    public static List<Explanation.Verdict> of(
            String method, Sweep sweep, PairList pairs, float[] scores, Explanation.Ranks ranks) {
        Verdicts verdicts = new Verdicts(sweep, pairs, scores);
        Names names = sweep.network().names();
        int[] scored = IntStream.range(0, pairs.size())
                .filter(pair -> !Float.isNaN(scores[pair]))
                .toArray();
        if (ranks != Explanation.Ranks.NONE && scored.length > 0) {
            verdicts.place(Scope.everything(names), scored);
        }
        for (int i = 0; ranks == Explanation.Ranks.ALSO_BY_PROTEIN && i < scored.length; i++) {
            for (int end : new int[] {pairs.source(scored[i]), pairs.target(scored[i])}) {
                verdicts.place(Scope.baits(names, List.of(names.of(end))), scored[i]);
            }
        }
        return IntStream.range(0, pairs.size())
                .mapToObj(pair -> new Explanation.Verdict(method, scores[pair], List.copyOf(verdicts.places.get(pair))))
                .toList();
    }

    /** Gives each of these pairs its place in the scope, in one sweep. */
    private void place(Scope scope, int... chosen) {
        long[] ranks = IntStream.of(chosen).mapToLong(this::rank).toArray();
        RankCounts counts = RankCounter.count(sweep, scope.pairs().regions(), ranks);
        List<RankCounts.Tie> worstFirst = counts.ties().reversed();
        for (int pair : chosen) {
            RankCounts.Tie tie = worstFirst.get(Arrays.binarySearch(counts.ranks, rank(pair)));
            int itself = sweep.network().hasEdge(pairs.source(pair), pairs.target(pair)) ? 0 : 1;
            places.get(pair).add(new Explanation.Place(tie.better() + 1, tie.size() - itself));
        }
    }

    private long rank(int pair) {
        return Rank.of(scores[pair], sweep.rule().tieBreak(pairs.source(pair), pairs.target(pair)));
    }
}
