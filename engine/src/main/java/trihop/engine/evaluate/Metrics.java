package trihop.engine.evaluate;

import java.util.List;
import java.util.function.ToDoubleFunction;
import trihop.engine.RefusedException;

/**
 * How well a ranking of every candidate finds the positives.
 *
 * @param auroc with half credit for ties
 * @param auprc average precision, a tie being one threshold
 * @param precisionAtK the share of positives in the best k that a random order of the ties would give
 * @param ndcg with a log₂ discount, averaged within ties
 */
public record Metrics(double auroc, double auprc, double precisionAtK, double ndcg) {
    /** Over this share of its position, the discount is a cubic to eleven digits. */
    private static final int SMOOTH_SHARE = 64;

    static Metrics of(List<RankCounts.Tie> ties, long candidates, int k) {
        long found = 0;
        double ahead = 0;
        double precision = 0;
        double inBest = 0;
        double gain = 0;
        for (RankCounts.Tie tie : ties) {
            double share = (double) tie.positives() / tie.size();
            ahead += tie.positives() * (tie.better() - found + (tie.size() - tie.positives()) / 2.0);
            found += tie.positives();
            precision += (double) tie.positives() * found / (tie.better() + tie.size());
            inBest += tie.positivesInBest(k);
            gain += share * discount(tie.better(), tie.size());
        }
        if (found == candidates) {
            throw new RefusedException("every candidate pair is a positive, so there is nothing to rank");
        }
        return new Metrics(
                1 - ahead / found / (candidates - found), precision / found, inBest / k, gain / discount(0, found));
    }

    /** Of a ranking in which all pairs tie. */
    static Metrics chance(int positives, long candidates, int k) {
        return of(List.of(new RankCounts.Tie(0, candidates, positives)), candidates, k);
    }

    /** One statistic of each metric. */
    static Metrics across(List<Metrics> all, ToDoubleFunction<double[]> statistic) {
        ToDoubleFunction<ToDoubleFunction<Metrics>> of = metric ->
                statistic.applyAsDouble(all.stream().mapToDouble(metric).toArray());
        return new Metrics(
                of.applyAsDouble(Metrics::auroc),
                of.applyAsDouble(Metrics::auprc),
                of.applyAsDouble(Metrics::precisionAtK),
                of.applyAsDouble(Metrics::ndcg));
    }

    /** Σ 1/log₂(i + 2) over {@code count} places from {@code first} on, by the two-point Gauss rule for sums. */
    private static double discount(long first, long count) {
        double sum = 0;
        for (long place = first, run; place < first + count; place += run) {
            run = Math.clamp(place / SMOOTH_SHARE, 1, first + count - place);
            double centre = place + 2 + (run - 1) / 2.0;
            double offset = Math.sqrt(((double) run * run - 1) / 12);
            sum += run * (1 / StrictMath.log(centre - offset) + 1 / StrictMath.log(centre + offset)) / 2;
        }
        return sum * StrictMath.log(2);
    }
}
