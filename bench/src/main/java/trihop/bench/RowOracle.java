package trihop.bench;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;

/** Checks the benchmarks' answers one protein's row at a time, in float64, with none of the engine's kernels. */
final class RowOracle {
    private static final double TOLERANCE = 1e-4;
    private static final int SPOT_CHECKS = 8;

    private final Network network;
    private final int[][] neighbours;
    private final String method;

    RowOracle(Network network, String method) {
        this.network = network;
        this.method = method;
        neighbours = IntStream.range(0, network.proteinCount())
                .mapToObj(network::neighbours)
                .toArray(int[][]::new);
    }

    /** For some listed proteins: their listed scores are right, and no better partner of theirs is missing. */
    void checkRanking(PairTable table, boolean perProtein) {
        require(table.size() > 0, "the ranking is empty");
        Names names = network.names();
        for (int check = 0; check < SPOT_CHECKS; check++) {
            int code = table.sourceCodes()[(int) ((table.size() - 1L) * check / (SPOT_CHECKS - 1))];
            int source = names.protein(code);
            double[] scores = scoresOf(source);
            double last = table.score(table.size() - 1);
            for (int row = 0; row < table.size(); row++) {
                int a = table.sourceCodes()[row];
                int b = table.targetCodes()[row];
                if (a == code || (b == code && !perProtein)) {
                    int partner = names.protein(a + b - code);
                    requireClose(table.score(row), scores[partner]);
                    scores[partner] = 0;
                    last = perProtein ? table.score(row) : last;
                }
            }
            for (double unlisted : scores) {
                require(unlisted <= last * (1 + TOLERANCE), "a better pair is missing");
            }
        }
    }

    /** Each protein's score with {@code x}; 0 where the pair is no candidate. */
    double[] scoresOf(int x) {
        double[] scores = switch (method) {
            case "l3" -> hop(discounted(hop(discounted(partners(x), Math::sqrt)), Math::sqrt));
            case "a3" -> hop(hop(partners(x)));
            case "cn" -> hop(partners(x));
            case "aa" -> hop(discounted(partners(x), Math::log));
            case "ra" -> hop(discounted(partners(x), k -> k));
            case "jc" -> jaccard(x);
            case "pa" -> row(y -> (double) neighbours[x].length * neighbours[y].length);
            case "cra" -> triangles(x);
            case "katz" -> series(partners(x), 12, walks -> times(hop(walks), 0.001), 0.001);
            case "gga" ->
                diffused(diffused(diffused(times(
                        discounted(partners(x), Math::sqrt), 1 / Math.sqrt(Math.max(1, neighbours[x].length))))));
            case "rwr" -> restarts(x);
            case "sim" -> bothHalves(x, Double::sum);
            case "mps-t" -> bothHalves(x, Math::max);
            default -> throw new IllegalArgumentException("no oracle for " + method);
        };
        scores[x] = 0;
        for (int partner : neighbours[x]) {
            scores[partner] = 0;
        }
        return scores;
    }

    private double[] partners(int x) {
        double[] row = new double[neighbours.length];
        for (int partner : neighbours[x]) {
            row[partner] = 1;
        }
        return row;
    }

    private double[] hop(double[] from) {
        double[] to = new double[from.length];
        for (int u = 0; u < from.length; u++) {
            for (int i = 0; from[u] != 0 && i < neighbours[u].length; i++) {
                to[neighbours[u][i]] += from[u];
            }
        }
        return to;
    }

    private double[] discounted(double[] values, DoubleUnaryOperator ofDegree) {
        return row(v -> ofDegree.applyAsDouble(neighbours[v].length) > 0
                ? values[v] / ofDegree.applyAsDouble(neighbours[v].length)
                : 0);
    }

    private double[] times(double[] values, double factor) {
        return row(v -> factor * values[v]);
    }

    private double[] diffused(double[] values) {
        return discounted(hop(discounted(values, Math::sqrt)), Math::sqrt);
    }

    /** The sum of a vector and its images under a step, times a factor. */
    private double[] series(double[] first, int terms, UnaryOperator<double[]> step, double factor) {
        return times(
                Stream.iterate(first, step)
                        .limit(terms)
                        .reduce((a, b) -> row(v -> a[v] + b[v]))
                        .orElseThrow(),
                factor);
    }

    /** By reversibility, Q_yx = Q_xy k_x / k_y. */
    private double[] restarts(int x) {
        double[] q = series(row(v -> v == x ? 1 : 0), 150, mass -> times(hop(discounted(mass, k -> k)), 0.85), 0.15);
        return row(y -> q[y] * (1 + (double) neighbours[x].length / Math.max(1, neighbours[y].length)));
    }

    private double[] jaccard(int x) {
        double[] common = hop(partners(x));
        return row(y -> common[y] == 0 ? 0 : common[y] / (neighbours[x].length + neighbours[y].length - common[y]));
    }

    private double[] triangles(int x) {
        double[] scores = new double[neighbours.length];
        for (int z : neighbours[x]) {
            double[] ofZ = partners(z);
            for (int w : neighbours[x]) {
                for (int i = 0; ofZ[w] > 0 && i < neighbours[w].length; i++) {
                    scores[neighbours[w][i]] += ofZ[neighbours[w][i]] / neighbours[z].length;
                }
            }
        }
        return scores;
    }

    private double[] bothHalves(int x, DoubleBinaryOperator gather) {
        double[] reverse = new double[neighbours.length];
        for (int u : neighbours[x]) {
            double[] likeU = jaccard(u);
            Arrays.setAll(reverse, y -> gather.applyAsDouble(reverse[y], likeU[y]));
        }
        double[] likeX = jaccard(x);
        return row(y -> reverse[y]
                + IntStream.of(neighbours[y]).mapToDouble(v -> likeX[v]).reduce(0, gather));
    }

    private double[] row(IntToDoubleFunction score) {
        return IntStream.range(0, neighbours.length).mapToDouble(score).toArray();
    }

    static void requireClose(double actual, double expected) {
        require(Math.abs(actual - expected) <= TOLERANCE * Math.abs(expected), actual + " should be " + expected);
    }

    static void require(boolean condition, String failure) {
        if (!condition) {
            throw new IllegalStateException("wrong answer: " + failure);
        }
    }
}
