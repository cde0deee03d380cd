package trihop.engine.evaluate;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import trihop.engine.RefusedException;
import trihop.engine.kernel.BucketKernels;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.method.Method;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/**
 * Judges methods by how they rank each fold's pairs among all the pairs that are not training edges. Nothing is sampled.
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

    /** Starts compiling the kernels in the background, as while a network is read. */
    public static void warmUp() {
        SparseKernels.expectLongJob();
        BucketKernels.expectLongJob();
    }

    public Evaluation evaluate(Folds folds, List<Method> methods) {
        return evaluate(folds, methods, List.of());
    }

    public Evaluation evaluate(Folds folds, List<Method> methods, List<OutsideScores> outside) {
        warmUp();
        int[] tieOrder = folds.structuralOrder();
        List<Evaluation.Result> results = new ArrayList<>();
        List<Metrics> chance = new ArrayList<>();
        Set<String> warnings = new LinkedHashSet<>();
        int positives = 0;
        int steps = folds.numbers().length * (methods.size() + outside.size());
        // Every inner stage reports as this one.
        Workers inner = new Workers(
                workers.threads(), (stage, done, total) -> workers.progress().report(STAGE, results.size(), steps));
        for (int fold : folds.numbers()) {
            try (Split split = new Split(folds, fold, tieOrder, maxDegree)) {
                if (split.positives.size() == 0) {
                    throw new RefusedException(
                            "fold " + fold + " has no pair of proteins with at most " + maxDegree + " partners");
                }
                positives += split.positives.size();
                chance.add(Metrics.chance(split.positives.size(), split.candidateCount, k));
                for (Method method : methods) {
                    results.add(run(method, split, inner, warnings));
                }
                for (OutsideScores scores : outside) {
                    results.add(new Evaluation.Result(
                            scores.name(), fold, metrics(scores.standings(split), split), Double.NaN));
                }
            }
        }
        workers.progress().report(STAGE, steps, steps);
        return new Evaluation(results, positives, Metrics.across(chance, Evaluation::mean), List.copyOf(warnings));
    }

    private Evaluation.Result run(Method method, Split split, Workers inner, Set<String> warnings) {
        long start = System.nanoTime();

        try (Scorer scorer = method.prepare(split.training, inner)) {
            warnings.addAll(method.warningsOn(split.training));
            warnings.addAll(scorer.warnings());
            Metrics metrics = metrics(split.standings(scorer, inner), split);
            return new Evaluation.Result(method.name(), split.fold, metrics, (System.nanoTime() - start) / 1e9);
        }
    }

    private Metrics metrics(Standings standings, Split split) {
        return Metrics.of(standings.ties(), split.candidateCount, k);
    }
}
