package trihop.engine.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import trihop.engine.internal.select.BestPairs;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.ListedPairs;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/** One fold's task: the network that a method may see, and the positives among its candidates. */
final class Split implements AutoCloseable {
    final int fold;
    final Names wholeNames;
    final Network training;

    /** By the training network's numbers. */
    final PairList positives;

    final long candidateCount;

    /** The proteins before this one have too many training edges to be judged. */
    private final int first;

    Split(Folds folds, int fold, int[] tieOrder, int maxDegree) {
        this.fold = fold;
        wholeNames = folds.network().names();
        PairList heldOut = folds.heldOut(fold);
        training = folds.network().without(heldOut, tieOrder);
        int hubs = 0;
        while (hubs < training.proteinCount() && training.degree(hubs) > maxDegree) {
            hubs++;
        }
        first = hubs;
        PairList all = heldOut.renumbered(wholeNames, training.names());
        positives = all.filter(pair -> Math.min(all.source(pair), all.target(pair)) >= first);
        candidateCount = first == 0 ? training.unmappedPairCount() : countCandidates();
    }

    boolean isCandidate(int x, int y) {
        return x != y && Math.min(x, y) >= first && !training.hasEdge(x, y);
    }

    /** Scores the positives first, then counts every candidate against them. */
    RankCounts rankCounts(Scorer scorer, Workers workers) {
        Sweep sweep = new Sweep(training, scorer, workers);
        float[] scores = new float[positives.size()];
        new ListedPairs(positives, training.proteinCount(), workers).score(sweep, scores);
        long[] ranks = new long[scores.length];
        Arrays.setAll(
                ranks,
                pair -> Rank.of(scores[pair], scorer.rule().tieBreak(positives.source(pair), positives.target(pair))));
        int[] judged = IntStream.range(first, training.proteinCount()).toArray();
        return RankCounter.count(sweep, List.of(new CandidatePairs(judged, judged, false, null)), ranks);
    }

    PairList best(Scorer scorer, int count, Workers workers) {
        Names names = training.names();
        Scope judged = Scope.everything(names)
                .withoutProteins(IntStream.range(0, first).mapToObj(names::of).toList());
        return BestPairs.top(new Sweep(training, scorer, workers), judged.pairs(), count, 1)
                .pairs()
                .proteinNumbers();
    }

    private long countCandidates() {
        long judged = (long) training.proteinCount() - first;
        PairList edges = training.edges();
        return judged * (judged - 1) / 2
                - edges.filter(edge -> edges.source(edge) >= first).size();
    }

    @Override
    public void close() {
        training.close();
    }
}
