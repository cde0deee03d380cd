package trihop.engine.select;

import java.util.List;
import java.util.function.IntPredicate;
import trihop.engine.network.Names;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Listed;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Screen;
import trihop.engine.sweep.Sweep;

/** One list for the whole scope: the best few pairs, or all that reach a threshold. */
public final class BestPairs {
    /** A lead costs as much as a few dozen pairs of a sweep. */
    private static final int PAIRS_PER_LEAD = 32;

    private static final int MAX_LEADS = 1 << 22;

    /** How far a floor that too few pairs reach is lowered at a time. */
    private static final float STEP = 0.6f;

    private final Sweep sweep;
    private final Scope scope;
    private final Names names;
    private final Scorer scorer;
    private final Shortlist list;
    private final float least;

    private BestPairs(Sweep sweep, Scope scope, int limit, float least) {
        this.sweep = sweep;
        this.scope = scope;
        names = sweep.network().names();
        scorer = sweep.ranker();
        list = new Shortlist(limit);
        this.least = least;
    }

    public static Ranking top(Sweep sweep, Scope scope, int count, int scoreColumns) {
        return select(sweep, scope, count, sweep.ranker().leastEvidence(), scoreColumns);
    }

    public static Ranking reaching(Sweep sweep, Scope scope, float threshold, int scoreColumns) {
        return select(sweep, scope, Shortlist.UNLIMITED, threshold, scoreColumns);
    }

    /** Scores the leads at falling floors until enough pairs reach one; failing that, every pair. */
    private static Ranking select(Sweep sweep, Scope scope, int limit, float least, int scoreColumns) {
        int maxLeads = (int) Math.min(MAX_LEADS, sweep.network().unmappedPairCount() / PAIRS_PER_LEAD);
        boolean worthScreening = scope.isWide() && least > 0 && (limit <= maxLeads || limit == Shortlist.UNLIMITED);
        Screen screen = worthScreening ? sweep.ranker().screen() : null;
        float assured = least;
        float trial = screen == null || limit == Shortlist.UNLIMITED ? least : Math.max(least, screen.firstFloor());
        for (PairList leads = new PairList();
                screen != null && screen.findLeads(trial, maxLeads, leads);
                leads = new PairList()) {
            BestPairs best = new BestPairs(sweep, scope, limit, assured);
            Ranking ranking = best.among(List.of(best.region(leads)), scoreColumns);
            assured = ranking.pairs().size() == limit ? ranking.pairs().score(limit - 1) : assured;
            if (assured >= trial) {
                return ranking;
            }
            if (trial < screen.firstFloor() / 16) {
                break;
            }
            trial = Math.max(assured, STEP * trial);
        }
        return new BestPairs(sweep, scope, limit, assured).among(scope.regions(), scoreColumns);
    }

    private Region region(PairList leads) {
        IntPredicate isCandidate = lead -> scope.allows(leads.source(lead), leads.target(lead))
                && !sweep.network().hasEdge(leads.source(lead), leads.target(lead));
        return new Listed(leads.filter(isCandidate), names.count(), sweep.workers());
    }

    private Ranking among(List<Region> regions, int scoreColumns) {
        Harvest harvest = new Harvest(least) {
            @Override
            public void accept(int x, int y, float score) {
                if (scorer.hasEvidence(x, y)) {
                    boolean forward = scope.isSource(x, y);
                    list.offer(score, scorer.tieBreak(x, y), names.code(forward ? x : y), names.code(forward ? y : x));
                }
            }

            @Override
            float nextFloor() {
                return list.floor();
            }
        };
        for (Region region : regions) {
            harvest.from(sweep, region);
        }
        return Shortlist.merge(List.of(list), sweep, scoreColumns);
    }
}
