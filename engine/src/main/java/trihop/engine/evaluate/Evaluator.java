package trihop.engine.evaluate;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.network.Names;
import trihop.engine.sweep.Workers;

/**
 * Judges methods by how they rank each fold's pairs among all the pairs that are not training edges. Nothing is sampled.
 * A method that was given a model is refused if the model was trained on any of those pairs.
 *
 * @param k the length of the list for {@link Metrics#precisionAtK()}
 * @param maxDegree only pairs of proteins with at most this many training edges are judged
 */
public record Evaluator(int k, int maxDegree, Workers workers) {
    public static final int DEFAULT_K = 500;

    private static final String STAGE = "Evaluating";

    public Evaluator {
        if (k < 1) {
            throw new RefusedException("k must be at least 1");
        }
    }

    public Evaluator(Workers workers) {
        this(DEFAULT_K, Integer.MAX_VALUE, workers);
    }

    public Evaluation evaluate(Folds folds, List<Method> methods) {
        return evaluate(folds, methods, List.of(), null);
    }

    /** Also judges other tools' scores; and fills {@code lists}, if given, from the first fold. */
    public Evaluation evaluate(
            Folds folds, List<Method> methods, List<OutsideScores> outside, @Nullable TopLists lists) {
        Names names = folds.network().names();
        return evaluate(
                folds,
                methods,
                outside,
                lists,
                name -> names.find(name).stream().toArray());
    }

    /**
     * The same, for models whose networks may name the proteins differently.
     *
     * @param proteinsNamed gives the numbers of the proteins that a model's name may stand for
     */
    public Evaluation evaluate(
            Folds folds,
            List<Method> methods,
            List<OutsideScores> outside,
            @Nullable TopLists lists,
            Function<String, int[]> proteinsNamed) {
        Set<String> warnings = new LinkedHashSet<>();
        for (Method method : methods) {
            method.model().ifPresent(model -> warnings.addAll(new LeakCheck(folds, proteinsNamed).check(model)));
        }
        int[] tieOrder = folds.structuralOrder();
        List<Evaluation.Result> results = new ArrayList<>();
        List<Metrics> chance = new ArrayList<>();
        int positives = 0;
        int steps = folds.numbers().length * (methods.size() + outside.size());
        // Every inner stage reports as this one.
        Workers inner =
                workers.withProgress((stage, done, total) -> workers.progress().report(STAGE, results.size(), steps));
        for (int fold : folds.numbers()) {
            try (Split split = new Split(folds, fold, tieOrder, maxDegree)) {
                if (split.positives.size() == 0) {
                    throw new RefusedException(
                            "fold " + fold + " has no pair of proteins with at most " + maxDegree + " partners");
                }
                positives += split.positives.size();
                chance.add(Metrics.chance(split.positives.size(), split.candidateCount, k));
                TopLists wanted = chance.size() == 1 ? lists : null;
                for (Method method : methods) {
                    results.add(run(method, split, inner, warnings, wanted));
                }
                for (OutsideScores scores : outside) {
                    results.add(result(scores.name(), scores.rankCounts(split), split, Double.NaN));
                    if (wanted != null) {
                        wanted.add(scores.name(), scores.best(split, k), split);
                    }
                }
            }
        }
        workers.progress().report(STAGE, steps, steps);
        return new Evaluation(results, positives, Metrics.across(chance, Evaluation::mean), List.copyOf(warnings));
    }

    private Evaluation.Result run(
            Method method, Split split, Workers inner, Set<String> warnings, @Nullable TopLists lists) {
        long start = System.nanoTime();

        try (Scorer scorer = method.prepare(split.training, inner)) {
            warnings.addAll(method.warningsOn(split.training));
            warnings.addAll(scorer.warnings());
            RankCounts rankCounts = split.rankCounts(scorer, inner);
            double seconds = (System.nanoTime() - start) / 1e9;
            if (lists != null) {
                lists.add(method.name(), split.best(scorer, k, inner), split);
            }
            return result(method.name(), rankCounts, split, seconds);
        }
    }

    private Evaluation.Result result(String method, RankCounts rankCounts, Split split, double seconds) {
        List<RankCounts.Tie> ties = rankCounts.ties();
        return new Evaluation.Result(
                method,
                split.fold,
                Metrics.of(ties, split.candidateCount, k),
                Curve.of(ties, split.candidateCount),
                seconds);
    }
}
