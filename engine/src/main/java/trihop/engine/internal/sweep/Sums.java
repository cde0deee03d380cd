package trihop.engine.internal.sweep;

import java.util.List;
import trihop.engine.internal.kernel.Panel;

/** Sums of any scorers. A sum has its terms' warnings, and closes them. */
public final class Sums {
    private Sums() {}

    /** Added in float32, in this order. */
    public static Scorer of(List<Scorer> terms) {
        return combined(terms, (tile, features, scores) -> {
            scores.clearFrom(0);
            for (Panel feature : features) {
                scores.add(feature, tile.rowCount());
            }
        });
    }

    /** Added in float64, and rounded once. */
    public static Scorer weighted(Scorer first, double firstWeight, Scorer second, double secondWeight) {
        return combined(List.of(first, second), (tile, features, scores) -> {
            float[] some = features[0].cells;
            float[] others = features[1].cells;
            for (int cell = Panel.offset(0), end = Panel.offset(tile.rowCount()); cell < end; cell++) {
                scores.cells[cell] = (float) (some[cell] * firstWeight + others[cell] * secondWeight);
            }
        });
    }

    private static Scorer combined(List<Scorer> terms, Features.Model model) {
        Features features = Features.of(terms.stream().map(Scorer::scores).toList());
        return Scorer.holding(
                () -> terms.forEach(Scorer::close),
                () -> Scorer.of(features.combinedBy(() -> model))
                        .withWarnings(terms.stream()
                                .flatMap(term -> term.warnings().stream())
                                .toList()));
    }
}
