package trihop.engine.internal.method.paths;

import java.util.Set;
import trihop.engine.internal.kernel.SetKernels;
import trihop.engine.internal.method.neighbours.Jc;
import trihop.engine.internal.method.neighbours.Pa;
import trihop.engine.internal.select.UnrankedPairs;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/** The maximum of J(x, v) over y's partners v, plus that of J(u, y) over x's partners u. Ties go by k_x k_y. */
public final class MpsT {
    public static final Method METHOD = new Method(
            "mps-t",
            "The likeness of each protein to the most similar partner of the other",
            "Wang et al. 2023",
            "n m",
            Set.of(Method.Trait.CANDIDATES_ONLY, Method.Trait.QUICK),
            (network, parameters, workers) -> prepare(network));

    private MpsT() {}

    private static Scorer prepare(Network network) {
        SimilarPartners.Gather max = (matrix, rows, from, count, panel, out) ->
                SetKernels.current().gatherMax(matrix, rows, from, count, panel, out);
        return Scorer.of(new SimilarPartners(network, max))
                .withRule(RankingRule.DEFAULT.withTieKey(new Pa(network)))
                .withPrefilter(workers -> new SimilarEnds(network, workers));
    }

    /** One half must reach half the floor, so one end is that similar to a partner of the other. */
    record SimilarEnds(Network network, Workers workers) implements Prefilter {
        /** Real networks have few similarities above half of this. */
        @Override
        public float firstFloor(int wanted) {
            return 0.8f;
        }

        @Override
        public boolean find(float floor, int limit, PairList found) {
            PairList similar =
                    UnrankedPairs.reaching(new Sweep(network, new Jc(network).scorer(), workers), floor / 2, limit);
            for (int pair = 0; pair < similar.size() && found.size() <= limit; pair++) {
                addPartnersThatItLacks(similar.source(pair), similar.target(pair), found);
                addPartnersThatItLacks(similar.target(pair), similar.source(pair), found);
            }
            return Math.max(similar.size(), found.size()) <= limit;
        }

        private void addPartnersThatItLacks(int x, int similar, PairList found) {
            for (int y : network.neighbours(similar)) {
                if (y != x && !network.hasEdge(x, y)) {
                    found.add(x, y);
                }
            }
        }
    }
}
