package trihop.engine.evaluate;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.agrona.collections.LongArrayList;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Rank;
import trihop.engine.network.PairList;

/** Another tool's scores for each fold. A pair given twice has its larger score; pairs left out rank last, tied. */
public final class OutsideScores {
    private static final long LAST = Long.MIN_VALUE;

    private record Fold(PairList pairs, LongArrayList ranks) {}

    private final String name;
    private final Map<Integer, Fold> folds = new HashMap<>();

    public OutsideScores(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** By the protein numbers of the whole network. */
    public void add(int fold, int x, int y, double score) {
        if (Double.isNaN(score)) {
            throw new RefusedException("a score must be a number");
        }
        Fold scores = folds.computeIfAbsent(fold, number -> new Fold(new PairList(), new LongArrayList()));

        scores.pairs.add(Math.min(x, y), Math.max(x, y));
        scores.ranks.addLong(Rank.of(score));
    }

    public boolean hasFold(int fold) {
        return folds.containsKey(fold);
    }

    PairList best(Split split, int count) {
        Fold candidates = candidates(split);
        int[] order = Ascending.upTo(candidates.pairs.size());
        // Ties go by the pair, not by its line in the file.
        IntArrays.unstableSort(
                order,
                IntComparator.comparingLong(candidates.ranks::getLong)
                        .reversed()
                        .thenComparing(IntComparator.comparingLong(
                                pair -> PairList.key(candidates.pairs.source(pair), candidates.pairs.target(pair)))));
        int[] places = Ascending.places(order, order.length);
        return candidates.pairs.filter(pair -> places[pair] < count);
    }

    private Fold candidates(Split split) {
        Fold fold = folds.get(split.fold);
        if (fold == null) {
            throw new RefusedException(name + " has no scores for fold " + split.fold);
        }
        return distinctCandidates(fold.pairs.renumbered(split.wholeNames, split.training.names()), fold.ranks, split);
    }

    RankCounts rankCounts(Split split) {
        Fold candidates = candidates(split);
        SparseMatrix positives = split.positives.matrix(split.training.proteinCount());
        long[] ranksOfPositives = new long[split.positives.size()];
        Arrays.fill(ranksOfPositives, LAST);
        for (int pair = 0, found = 0; pair < candidates.pairs.size(); pair++) {
            if (positives.get(candidates.pairs.source(pair), candidates.pairs.target(pair)) > 0) {
                ranksOfPositives[found++] = candidates.ranks.getLong(pair);
            }
        }
        RankCounts rankCounts = new RankCounts(ranksOfPositives);
        candidates.ranks.forEachLong(rank -> rankCounts.add(rankCounts.slot(rank), 1));
        rankCounts.add(rankCounts.slot(LAST), split.candidateCount - candidates.pairs.size());
        return rankCounts;
    }

    private static Fold distinctCandidates(PairList pairs, LongArrayList ranks, Split split) {
        int[] sources = new int[pairs.size()];
        Arrays.setAll(sources, pairs::source);
        Fold distinct = new Fold(new PairList(), new LongArrayList());
        int[] latest = new int[split.training.proteinCount()];
        Arrays.fill(latest, -1);
        for (int pair : CountingSort.by(sources, latest.length, Ascending.upTo(sources.length))) {
            int y = pairs.target(pair);
            if (latest[y] >= 0 && distinct.pairs.source(latest[y]) == sources[pair]) {
                distinct.ranks.setLong(latest[y], Math.max(distinct.ranks.getLong(latest[y]), ranks.getLong(pair)));
            } else if (split.isCandidate(sources[pair], y)) {
                latest[y] = distinct.pairs.size();
                distinct.pairs.add(sources[pair], y);
                distinct.ranks.addLong(ranks.getLong(pair));
            }
        }
        return distinct;
    }
}
