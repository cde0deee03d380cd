package trihop.engine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The methods that ignore weights, from their definitions in float64. */
final class NeighbourOracle {
    private final int n;
    private final BitSet[] near;

    private NeighbourOracle(double[][] a) {
        n = a.length;
        near = sets((x, y) -> a[x][y] > 0);
    }

    static double[][] scores(String method, double[][] a) {
        return new NeighbourOracle(a).scores(method);
    }

    private double[][] scores(String method) {
        double[][] jaccard = table((x, y) ->
                over(common(x, y).cardinality(), k(x) + k(y) - common(x, y).cardinality()));
        ToDoubleBiFunction<Integer, Integer> sum =
                (x, y) -> near[y].stream().mapToDouble(v -> jaccard[x][v]).sum();
        ToDoubleBiFunction<Integer, Integer> max =
                (x, y) -> near[y].stream().mapToDouble(v -> jaccard[x][v]).max().orElse(0);
        return switch (method) {
            case "cn" -> table((x, y) -> common(x, y).cardinality());
            case "jc" -> jaccard;
            case "aa" ->
                table((x, y) -> common(x, y).stream()
                        .mapToDouble(z -> over(1, Math.log(k(z))))
                        .sum());
            case "ra" ->
                table((x, y) -> common(x, y).stream().mapToDouble(z -> 1 / k(z)).sum());
            case "pa" -> table((x, y) -> k(x) * k(y));
            case "cra" ->
                table((x, y) -> common(x, y).stream()
                        .mapToDouble(z -> both(near[z], common(x, y)).cardinality() / k(z))
                        .sum());
            case "sim" -> table((x, y) -> sum.applyAsDouble(x, y) + sum.applyAsDouble(y, x));
            case "mps-t" -> table((x, y) -> max.applyAsDouble(x, y) + max.applyAsDouble(y, x));
            case "mps-bt" -> {
                double[][] byNetwork = overMaximum(scores("mps-t"));
                double[][] bySequence = overMaximum(sequenceScores());
                yield table((x, y) -> byNetwork[x][y] + bySequence[x][y]);
            }
            default -> throw new IllegalArgumentException("no oracle for " + method);
        };
    }

    private double[][] sequenceScores() {
        String[] sequences = IntStream.range(0, n).mapToObj(Graph::sequence).toArray(String[]::new);
        BitSet[] family = sets((x, y) -> IntStream.rangeClosed(20, sequences[x].length())
                .anyMatch(end -> sequences[y].contains(sequences[x].substring(end - 20, end))));
        BitSet[] reached = sets((x, z) -> family[x].intersects(near[z]));
        return table((x, y) -> Math.max(
                both(reached[x], family[y]).cardinality(),
                both(reached[y], family[x]).cardinality()));
    }

    private double[][] overMaximum(double[][] scores) {
        double largest = Stream.of(table((x, y) -> x.equals(y) || near[x].get(y) ? 0 : scores[x][y]))
                .flatMapToDouble(Arrays::stream)
                .max()
                .orElse(0);
        return table((x, y) -> over(scores[x][y], largest));
    }

    private double k(int x) {
        return near[x].cardinality();
    }

    private BitSet common(int x, int y) {
        return both(near[x], near[y]);
    }

    private static BitSet both(BitSet some, BitSet others) {
        BitSet set = (BitSet) some.clone();
        set.and(others);
        return set;
    }

    private static double over(double above, double below) {
        return below == 0 ? 0 : above / below;
    }

    private BitSet[] sets(BiPredicate<Integer, Integer> holds) {
        return IntStream.range(0, n)
                .mapToObj(x -> IntStream.range(0, n)
                        .filter(y -> holds.test(x, y))
                        .collect(BitSet::new, BitSet::set, BitSet::or))
                .toArray(BitSet[]::new);
    }

    private double[][] table(ToDoubleBiFunction<Integer, Integer> score) {
        return IntStream.range(0, n)
                .mapToObj(x -> IntStream.range(0, n)
                        .mapToDouble(y -> score.applyAsDouble(x, y))
                        .toArray())
                .toArray(double[][]::new);
    }
}
