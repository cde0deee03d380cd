package trihop.cli;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import trihop.engine.evaluate.Evaluation;
import trihop.engine.evaluate.Evaluator;
import trihop.engine.evaluate.Folds;
import trihop.engine.evaluate.Metrics;
import trihop.io.table.Counts;
import trihop.io.write.Table;

/** Prints a summary of each network as it is done, and gathers every fold's figures in a table. */
final class EvaluationReport {
    final Table table = new Table()
            .text("network", "method")
            .integers("fold")
            .decimals("auroc", "auprc", "p_at_k", "ndcg", "seconds");

    private static final List<ToDoubleFunction<Metrics>> SHOWN =
            List.of(Metrics::auprc, Metrics::precisionAtK, Metrics::ndcg, Metrics::auroc);

    private final Evaluator evaluator;
    private final PrintStream out;

    EvaluationReport(Evaluator evaluator, PrintStream out) {
        this.evaluator = evaluator;
        this.out = out;
    }

    void add(String network, Folds folds, Evaluation evaluation) {
        List<String> methods = evaluation.results().stream()
                .map(Evaluation.Result::method)
                .distinct()
                .toList();
        evaluation.results().stream()
                .sorted(Comparator.comparingInt(result -> methods.indexOf(result.method())))
                .forEach(result -> {
                    Metrics metrics = result.metrics();
                    table.add(
                            network,
                            result.method(),
                            result.fold(),
                            metrics.auroc(),
                            metrics.auprc(),
                            metrics.precisionAtK(),
                            metrics.ndcg(),
                            Math.rint(result.seconds() * 1000) / 1000);
                });
        int count = folds.numbers().length;
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("rank", "method", "AUPRC", "P@" + evaluator.k(), "NDCG", "AUROC", "combined z", "seconds"));
        for (Evaluation.Summary summary : evaluation.summaries()) {
            List<String> row = new ArrayList<>(List.of(Integer.toString(summary.rank()), summary.method()));
            for (ToDoubleFunction<Metrics> metric : SHOWN) {
                row.add(Report.fixed(metric.applyAsDouble(summary.mean()), 4)
                        + (count == 1 ? "" : " ± " + Report.fixed(metric.applyAsDouble(summary.deviation()), 4)));
            }
            row.addAll(List.of(Report.fixed(summary.combinedZ(), 2), Report.fixed(summary.seconds(), 2)));
            rows.add(row);
        }
        List<String> chance = new ArrayList<>(List.of("", "chance"));
        SHOWN.forEach(metric -> chance.add(Report.significant(metric.applyAsDouble(evaluation.chance()), 3)));
        rows.add(chance);
        String among = evaluator.maxDegree() == Integer.MAX_VALUE
                ? ""
                : " of proteins with at most " + Counts.of(evaluator.maxDegree(), "partner");
        Report report = new Report()
                .line(network + ": " + Counts.of(evaluation.positives(), "pair") + among + " held out"
                        + (count == 1 ? "" : " in " + count + " folds; mean ± standard deviation"))
                .grid(rows);
        if (methods.contains("pa")) {
            report.line("pa is the control: it knows only the degrees.");
        }
        report.line("").print(out);
    }
}
