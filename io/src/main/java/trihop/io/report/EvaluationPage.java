package trihop.io.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import trihop.engine.evaluate.Evaluation;
import trihop.engine.evaluate.TopLists;

/** The comparison of some methods on some networks. */
public final class EvaluationPage {
    private final int k;
    private final List<Object> networks = new ArrayList<>();

    public EvaluationPage(int k) {
        this.k = k;
    }

    public void add(String name, int folds, Evaluation evaluation, TopLists lists) {
        List<Evaluation.Summary> summaries = evaluation.summaries();
        List<Object> methods = new ArrayList<>();
        for (Evaluation.Summary summary : summaries) {
            methods.add(new TreeMap<>(Map.of(
                    "summary", summary,
                    "curve", evaluation.curve(summary.method()).points(),
                    "overlaps",
                            summaries.stream()
                                    .map(other -> lists.overlap(summary.method(), other.method()))
                                    .toList(),
                    "degrees", quantiles(lists.degrees(summary.method())))));
        }
        networks.add(new TreeMap<>(Map.of(
                "name",
                name,
                "folds",
                folds,
                "positives",
                evaluation.positives(),
                "chance",
                evaluation.chance(),
                "heldOutDegrees",
                quantiles(lists.heldOutDegrees()),
                "methods",
                methods)));
    }

    public byte[] html() {
        return Page.report(Page.Library.CHARTS, "evaluation.js")
                .render(new TreeMap<>(Map.of("k", k, "networks", networks)));
    }

    /** Those of a box plot; none of an empty list. */
    private static List<Integer> quantiles(List<Integer> ascending) {
        return DoubleStream.of(0.05, 0.25, 0.5, 0.75, 0.95)
                .filter(share -> !ascending.isEmpty())
                .mapToObj(share -> ascending.get((int) (share * ascending.size())))
                .toList();
    }
}
