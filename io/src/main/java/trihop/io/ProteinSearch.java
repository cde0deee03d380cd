package trihop.io;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import trihop.engine.network.Names;

/** Finds proteins by part of a name or a label, in any letter case. */
public final class ProteinSearch {
    /** From the best to the worst. */
    private enum Fit {
        WHOLE,
        START,
        PART,
        NONE
    }

    private record Hit(int protein, Fit fit, String shown) {}

    private ProteinSearch() {}

    /** The numbers of the best matches: those that {@link Labels#find} gives, then those that start with the text, then the rest. */
    public static int[] best(Labels labels, String text, int limit) {
        Names names = labels.names();
        List<Integer> whole = IntStream.of(labels.find(text.strip())).boxed().toList();
        String wanted = text.strip().toUpperCase(Locale.ROOT);
        return IntStream.range(0, names.count())
                .mapToObj(protein -> {
                    String name = names.of(protein);
                    String label = labels.of(name);
                    Fit fit = whole.contains(protein) ? Fit.WHOLE : better(fit(name, wanted), fit(label, wanted));
                    return new Hit(protein, fit, label.isEmpty() ? name : label);
                })
                .filter(hit -> hit.fit != Fit.NONE)
                .sorted(Comparator.comparing(Hit::fit)
                        .thenComparingInt(hit -> hit.shown.length())
                        .thenComparing(Hit::shown)
                        .thenComparingInt(hit -> names.code(hit.protein)))
                .limit(limit)
                .mapToInt(Hit::protein)
                .toArray();
    }

    private static Fit fit(String name, String wanted) {
        int place = name.toUpperCase(Locale.ROOT).indexOf(wanted);
        return place < 0 ? Fit.NONE : place == 0 ? Fit.START : Fit.PART;
    }

    private static Fit better(Fit one, Fit other) {
        return one.compareTo(other) <= 0 ? one : other;
    }
}
