package trihop.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * How some methods did on one network.
 *
 * @param results by fold, then method
 * @param positives how many held-out pairs were judged, in all folds
 * @param chance the mean for a ranking in which all pairs tie
 */
public record Evaluation(List<Result> results, int positives, Metrics chance, List<String> warnings) {
    private static final double ROUNDING = 1e-9;

    /** One method on one fold. The seconds are for preparing, scoring and counting, and NaN for another tool. */
    public record Result(String method, int fold, Metrics metrics, Curve curve, double seconds) {}

    /**
     * One method over all folds.
     *
     * @param deviation the sample standard deviation; 0 for one fold
     * @param combinedZ the sum of the z-scores of its mean AUPRC, P@k and NDCG among the methods
     * @param rank by that, from 1; equal values share a rank
     * @param seconds for all folds
     */
    public record Summary(String method, Metrics mean, Metrics deviation, double combinedZ, int rank, double seconds) {}

    /** The mean over the folds. */
    public Curve curve(String method) {
        return Curve.mean(results.stream()
                .filter(result -> result.method.equals(method))
                .map(Result::curve)
                .toList());
    }

    /** Best first. */
    public List<Summary> summaries() {
        Map<String, List<Result>> byMethod = new LinkedHashMap<>();
        results.forEach(result -> byMethod.computeIfAbsent(result.method, method -> new ArrayList<>())
                .add(result));
        List<Metrics> means = byMethod.values().stream()
                .map(folds -> across(folds, Evaluation::mean))
                .toList();
        Metrics centre = Metrics.across(means, Evaluation::mean);
        Metrics spread = Metrics.across(means, Evaluation::deviation);
        double[] combined = means.stream()
                .mapToDouble(mean -> z(Metrics::auprc, mean, centre, spread)
                        + z(Metrics::precisionAtK, mean, centre, spread)
                        + z(Metrics::ndcg, mean, centre, spread))
                .toArray();
        List<Summary> summaries = new ArrayList<>();
        byMethod.forEach((method, folds) -> {
            double z = combined[summaries.size()];
            int rank = 1
                    + (int) Arrays.stream(combined)
                            .filter(other -> other > z + ROUNDING)
                            .count();
            double seconds = folds.stream().mapToDouble(Result::seconds).sum();
            summaries.add(new Summary(
                    method, means.get(summaries.size()), across(folds, Evaluation::deviation), z, rank, seconds));
        });
        summaries.sort(Comparator.comparingInt(Summary::rank));
        return summaries;
    }

    private static Metrics across(List<Result> folds, ToDoubleFunction<double[]> statistic) {
        return Metrics.across(folds.stream().map(Result::metrics).toList(), statistic);
    }

    private static double z(ToDoubleFunction<Metrics> metric, Metrics own, Metrics centre, Metrics spread) {
        double unit = metric.applyAsDouble(spread);
        return unit == 0 ? 0 : (metric.applyAsDouble(own) - metric.applyAsDouble(centre)) / unit;
    }

    /** Taken about the first value, so that equal values have exactly their own mean. */
    static double mean(double[] values) {
        return values[0] + Arrays.stream(values).map(value -> value - values[0]).sum() / values.length;
    }

    private static double deviation(double[] values) {
        double mean = mean(values);
        return Math.sqrt(Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / Math.max(1, values.length - 1));
    }
}
