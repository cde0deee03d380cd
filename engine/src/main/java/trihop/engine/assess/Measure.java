package trihop.engine.assess;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import trihop.engine.cluster.Complexes;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.PairList;
import trihop.engine.profile.Correlation;

/** What an outside source says of a pair of protein numbers. A share is the mean of a measure that is 0 or 1. */
public record Measure(String name, OfPair ofPair) {
    /** NaN where the source does not cover the pair. It is called on several threads. */
    @FunctionalInterface
    public interface OfPair {
        double of(int x, int y);
    }

    /** Pearson's correlation over the conditions that both have. A profile is NaN where it is missing, or empty. */
    public static Measure coExpression(double[][] profiles) {
        return new Measure("co_expression", (x, y) -> correlation(profiles[x], profiles[y]));
    }

    public static Measure coEssential(BitSet essential) {
        return share("co_essential", (x, y) -> essential.get(x) == essential.get(y));
    }

    /** The pairs inside one complex, and those between members of different ones. */
    public static List<Measure> ofComplexes(Complexes complexes, int proteins) {
        SparseMatrix of = complexes.byProtein(proteins);
        BiPredicate<Integer, Integer> together = (x, y) ->
                IntStream.range(of.offsets[x], of.offsets[x + 1]).anyMatch(entry -> of.get(y, of.columns[entry]) > 0);
        return List.of(
                share("in_complex", together),
                share(
                        "between_complexes",
                        (x, y) -> of.rowLength(x) > 0 && of.rowLength(y) > 0 && !together.test(x, y)));
    }

    public static Measure foundIn(String list, PairList edges, int proteins) {
        SparseMatrix matrix = edges.matrix(proteins);
        return share("in:" + list, (x, y) -> matrix.get(x, y) > 0);
    }

    private static Measure share(String name, BiPredicate<Integer, Integer> holds) {
        return new Measure(name, (x, y) -> holds.test(x, y) ? 1 : 0);
    }

    private static double correlation(double[] a, double[] b) {
        int count = 0;
        double sumA = 0, sumB = 0, squaresA = 0, squaresB = 0, products = 0;
        // About the first shared values, so that a large offset cancels nothing.
        for (int i = 0, first = 0; i < Math.min(a.length, b.length); i++) {
            if (!Double.isNaN(a[i] + b[i])) {
                first = count++ == 0 ? i : first;
                double u = a[i] - a[first];
                double v = b[i] - b[first];
                sumA += u;
                sumB += v;
                squaresA += u * u;
                squaresB += v * v;
                products += u * v;
            }
        }
        double scale =
                Correlation.inverseSpread(sumA, squaresA, count) * Correlation.inverseSpread(sumB, squaresB, count);
        return scale > 0 ? (products - sumA * sumB / count) * scale : Double.NaN;
    }
}
