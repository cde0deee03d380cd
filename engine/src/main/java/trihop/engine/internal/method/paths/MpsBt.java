package trihop.engine.internal.method.paths;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.method.SparseScores;
import trihop.engine.internal.select.BestPairs;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sums;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.network.Sequences;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/**
 * {@link MpsT} plus a score from sequences, each over its maximum among the candidates. With S_x the family of x, the
 * latter is the larger of |N(S_x) ∩ S_y| and |N(S_y) ∩ S_x|.
 */
public final class MpsBt {
    public static final Method METHOD = new Method(
            "mps-bt",
            "mps-t, plus the interactions among proteins of similar sequence; needs sequences",
            "Wang et al. 2023",
            "n m",
            Set.of(Method.Trait.CANDIDATES_ONLY, Method.Trait.NEEDS_SEQUENCES),
            MpsBt::prepare);

    /** A pair that reaches the floor has at least this share of the floor from sequences, or the rest from the network. */
    private static final double SEQUENCE_SHARE = 1.0 / 3;

    /** Allows for rounding in a bound. */
    private static final double SLACK = 0.999;

    private MpsBt() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        Sequences sequences = parameters.sequences();
        if (sequences == null) {
            throw new RefusedException("mps-bt needs the proteins' sequences");
        }
        SparseMatrix a = network.adjacency();
        SparseMatrix bySequence =
                sequenceScores(a, sequences.families(network.names())).without(a);
        float largest = bySequence.largestValue();
        double sequenceScale = largest == 0 ? 0 : 1.0 / largest;
        Scorer byNetwork = MpsT.METHOD.prepare(network, workers);
        PairTable best = BestPairs.top(
                        new Sweep(network, byNetwork, workers),
                        Scope.everything(network.names()).pairs(),
                        1,
                        1)
                .pairs();
        double networkScale = best.size() == 0 ? 0 : 1.0 / best.score(0);
        Function<Workers, Prefilter> prefilter = ofQuery ->
                new EitherTerm(new MpsT.SimilarEnds(network, ofQuery), networkScale, bySequence, sequenceScale);
        return Sums.weighted(byNetwork, networkScale, Scorer.of(new SparseScores(bySequence)), sequenceScale)
                .withRule(byNetwork.rule())
                .withPrefilter(prefilter);
    }

    private static SparseMatrix sequenceScores(SparseMatrix a, SparseMatrix families) {
        PairList pairs = new PairList();
        FloatArrayList counts = new FloatArrayList();
        int[] shared = new int[a.rowCount()];
        int[] reachedFrom = new int[a.rowCount()];
        Arrays.fill(reachedFrom, -1);
        for (int x = 0; x < shared.length; x++) {
            int first = pairs.size();
            for (int relative = families.start(x); relative < families.end(x); relative++) {
                int u = families.column(relative);
                for (int entry = a.start(u), end = a.end(u); entry < end; entry++) {
                    int z = a.column(entry);
                    if (reachedFrom[z] != x) {
                        reachedFrom[z] = x;
                        countInFamilies(families, z, x, shared, pairs);
                    }
                }
            }
            for (int pair = first; pair < pairs.size(); pair++) {
                counts.add(shared[pairs.target(pair)]);
                shared[pairs.target(pair)] = 0;
            }
        }
        return pairs.matrix(shared.length, counts.elements());
    }

    /** Counts z for every y in whose family it is, and lists (x, y) the first time. */
    private static void countInFamilies(SparseMatrix families, int z, int x, int[] shared, PairList pairs) {
        for (int entry = families.start(z), end = families.end(z); entry < end; entry++) {
            int y = families.column(entry);
            if (y != x && shared[y]++ == 0) {
                pairs.add(x, y);
            }
        }
    }

    /** Finds the pairs for which either term is large enough. */
    private record EitherTerm(Prefilter byNetwork, double networkScale, SparseMatrix bySequence, double sequenceScale)
            implements Prefilter {
        @Override
        public float firstFloor(int wanted) {
            return byNetwork.firstFloor(wanted);
        }

        @Override
        public boolean find(float floor, int limit, PairList found) {
            for (int x = 0; x < bySequence.rowCount(); x++) {
                for (int entry = bySequence.entryFrom(x, x), end = bySequence.end(x); entry < end; entry++) {
                    if (bySequence.value(entry) * sequenceScale >= SEQUENCE_SHARE * floor) {
                        found.add(x, bySequence.column(entry));
                    }
                }
            }
            return byNetwork.find((float) (SLACK * (1 - SEQUENCE_SHARE) * floor / networkScale), limit, found);
        }
    }
}
