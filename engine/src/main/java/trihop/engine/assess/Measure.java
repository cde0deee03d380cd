package trihop.engine.assess;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import trihop.engine.cluster.Complexes;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.Correlation;
import trihop.engine.network.PairList;

/** What an outside source says of a pair of protein numbers. A share is the mean of a measure that is 0 or 1. */
public record Measure(String name, OfPair ofPair) {
    /** NaN where the source does not cover the pair. It is called on several threads. */
    @FunctionalInterface
    public interface OfPair {
        double of(int x, int y);
    }

    /** Pearson's correlation over the conditions that both have. A profile is NaN where it is missing, or empty. */
    public static Measure coExpression(double[][] profiles) {
        return new Measure("co_expression", (x, y) -> Correlation.overShared(profiles[x], profiles[y], Double.NaN));
    }

    public static Measure coEssential(BitSet essential) {
        return share("co_essential", (x, y) -> essential.get(x) == essential.get(y));
    }

    /** The pairs inside one complex, and those between members of different ones. */
    public static List<Measure> ofComplexes(Complexes complexes, int proteins) {
        SparseMatrix of = complexes.byProtein(proteins);
        BiPredicate<Integer, Integer> together =
                (x, y) -> IntStream.range(of.start(x), of.end(x)).anyMatch(entry -> of.get(y, of.column(entry)) > 0);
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
}
