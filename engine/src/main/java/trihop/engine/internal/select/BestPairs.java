package trihop.engine.internal.select;

import java.util.List;
import java.util.function.IntPredicate;
import trihop.engine.internal.sweep.ListedPairs;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Region;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;
import trihop.engine.select.Ranking;

/** One list for the whole scope: the best few pairs, or all that reach a threshold. */
public final class BestPairs {
    /** A pair that a prefilter finds costs as much as a few dozen pairs of a sweep. */
    private static final int PAIRS_PER_FOUND = 32;

    private static final int MAX_FOUND = 1 << 22;

    /** How far a floor that too few pairs reach is lowered at a time. */
    private static final float STEP = 0.6f;

    private final Sweep sweep;
    private final PairScope scope;
    private final Names names;
    private final RankingRule rule;
    private final Shortlist list;
    private final float least;

    private BestPairs(Sweep sweep, PairScope scope, int limit, float least) {
        this.sweep = sweep;
        this.scope = scope;
        names = sweep.network().names();
        rule = sweep.rule();
        list = new Shortlist(limit, sweep.workers().memory());
        this.least = least;
    }

    public static Ranking top(Sweep sweep, PairScope scope, int count, int scoreColumns) {
        return select(sweep, scope, count, sweep.rule().leastEvidence(), scoreColumns);
    }

    public static Ranking reaching(Sweep sweep, PairScope scope, float threshold, int scoreColumns) {
        return select(sweep, scope, Shortlist.UNLIMITED, threshold, scoreColumns);
    }

    /** Scores what a prefilter finds at falling floors until enough pairs reach one; failing that, every pair. */
    private static Ranking select(Sweep sweep, PairScope scope, int limit, float least, int scoreColumns) {
        int maxFound = (int) Math.min(MAX_FOUND, sweep.network().unmappedPairCount() / PAIRS_PER_FOUND);
        boolean worthFiltering = scope.isWide() && least > 0 && (limit <= maxFound || limit == Shortlist.UNLIMITED);
        Prefilter prefilter = worthFiltering ? sweep.bounds().prefilter(sweep.workers()) : null;
        float assured = least;
        float first = prefilter == null || limit == Shortlist.UNLIMITED
                ? least
                : Math.max(least, prefilter.firstFloor(limit));
        float trial = first;
        for (PairList found = new PairList();
                prefilter != null && prefilter.find(trial, maxFound, found);
                found = new PairList()) {
            BestPairs best = new BestPairs(sweep, scope, limit, assured);
            Ranking ranking = best.among(List.of(best.region(found)), scoreColumns);
            assured = ranking.pairs().size() == limit ? ranking.pairs().score(limit - 1) : assured;
            if (assured >= trial) {
                return ranking;
            }
            if (trial < first / 16) {
                break;
            }
            trial = Math.max(assured, STEP * trial);
        }
        return new BestPairs(sweep, scope, limit, assured).among(scope.regions(), scoreColumns);
    }

    private Region region(PairList found) {
        IntPredicate isCandidate = pair -> scope.allows(found.source(pair), found.target(pair))
                && (scope.edgesToo() || !sweep.network().hasEdge(found.source(pair), found.target(pair)));
        return new ListedPairs(found.filter(isCandidate), names.count(), sweep.workers());
    }

    private Ranking among(List<Region> regions, int scoreColumns) {
        ThresholdCollector collector = new ThresholdCollector(least) {
            @Override
            public void accept(int x, int y, float score) {
                if (rule.hasEvidence(x, y)) {
                    boolean forward = scope.isSource(x, y);
                    list.offer(score, rule.tieBreak(x, y), names.code(forward ? x : y), names.code(forward ? y : x));
                }
            }

            @Override
            float nextFloor() {
                return list.floor();
            }
        };
        for (Region region : regions) {
            collector.from(sweep, region);
        }
        return Shortlist.merge(List.of(list), sweep, scoreColumns);
    }
}
