package trihop.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each method straight from its definition, in float64. */
final class Oracle {
    /** These are random or need eigenvectors, and are tested on planted networks or against NumPy. */
    static final Set<String> LACKING = Set.of("learned", "mds", "rnm", "sbm", "nnmf", "spc", "glee");

    private Oracle() {}

    /** The scores of every pair of different proteins, known edges included. */
    static double[][] scores(String method, double[][] a) {
        return switch (method) {
            case "l3" ->
                paths(
                        a,
                        Arrays.stream(a)
                                .mapToDouble(
                                        row -> 1 / Math.sqrt(Arrays.stream(row).sum()))
                                .toArray());
            case "a3" -> paths(a, Arrays.stream(a).mapToDouble(row -> 1).toArray());
            case "ease" -> ease(a);
            case "katz" -> GlobalOracle.katz(a, 0.001);
            case "rwr" -> GlobalOracle.rwr(a);
            case "simrank" -> GlobalOracle.simRank(a, 5);
            case "act" -> GlobalOracle.act(a);
            case "gga" -> GlobalOracle.gga(a, 4);
            case "ensemble" -> GlobalOracle.ensemble(a);
            case "pearson" -> correlations(a);
            case "rws" -> correlations(walks(a, Double.NaN, Double.NaN));
            default -> NeighbourOracle.scores(method, a);
        };
    }

    /** Solves each column's ridge regression on the others by coordinate descent, with no inverse. */
    private static double[][] ease(double[][] weighted) {
        int n = weighted.length;
        double[][] a = Stream.of(weighted)
                .map(row -> DoubleStream.of(row).map(Math::signum).toArray())
                .toArray(double[][]::new);
        int[][] near = Stream.of(a)
                .map(row -> IntStream.range(0, n).filter(y -> row[y] > 0).toArray())
                .toArray(int[][]::new);
        double[][] scores = new double[n][n];
        for (int y = 0; y < n; y++) {
            double[] weights = new double[n];
            double[] residual = a[y].clone();
            for (double moved = 1; moved > 1e-8; ) {
                moved = 0;
                for (int v = 0; v < n; v++) {
                    double slope = -60 * weights[v];
                    for (int x : near[v]) {
                        slope += residual[x];
                    }
                    double step = v == y ? 0 : slope / (near[v].length + 60);
                    weights[v] += step;
                    for (int x : near[v]) {
                        residual[x] -= step;
                    }
                    moved = Math.max(moved, Math.abs(step));
                }
            }
            for (int x = 0; x < n; x++) {
                scores[x][y] += a[y][x] - residual[x];
                scores[y][x] += a[y][x] - residual[x];
            }
        }
        return scores;
    }

    /** Between rows, over the columns that both have; 0 where that is undefined. */
    static double[][] correlations(double[][] rows) {
        double[][] scores = new double[rows.length][rows.length];
        for (int x = 0; x < rows.length; x++) {
            for (int y = 0; y < x; y++) {
                double[] a = rows[x];
                double[] b = rows[y];
                int[] shared = IntStream.range(0, a.length)
                        .filter(k -> !Double.isNaN(a[k] + b[k]))
                        .toArray();
                double[] u = unit(IntStream.of(shared).mapToDouble(k -> a[k]).toArray());
                double[] v = unit(IntStream.of(shared).mapToDouble(k -> b[k]).toArray());
                scores[x][y] = IntStream.range(0, u.length)
                        .mapToDouble(k -> u[k] * v[k])
                        .sum();
                scores[y][x] = scores[x][y];
            }
        }
        return scores;
    }

    private static double[] unit(double[] values) {
        double mean = Arrays.stream(values).average().orElse(0);
        double length = Math.sqrt(
                Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum());
        return Arrays.stream(values)
                .map(v -> length > 1e-9 * Math.abs(mean) ? (v - mean) / length : 0)
                .toArray();
    }

    /** Row j holds the mass that the walk from each start leaves on j. NaN asks for a parameter's default. */
    static double[][] walks(double[][] a, double givenBeta, double givenTau) {
        int n = a.length;
        double[] degrees = Arrays.stream(a)
                .mapToDouble(row -> 1 + Arrays.stream(row).sum())
                .toArray();
        double volume = Arrays.stream(degrees).sum();
        double epsilon = n / volume / volume;
        double beta = Double.isNaN(givenBeta) ? 1 / volume : givenBeta;
        double tau = Double.isNaN(givenTau) ? n / volume : givenTau;
        List<List<double[]>> histories = new ArrayList<>();
        for (int start = 0; start < n; start++) {
            List<double[]> history = new ArrayList<>(List.of(new double[n]));
            history.getFirst()[start] = 1;
            for (double moved = Double.MAX_VALUE; moved > tau && history.size() <= 500; ) {
                double[] q = history.getLast();
                double[] rest = new double[n];
                for (int j = 0; j < n; j++) {
                    for (int i = 0; i < n; i++) {
                        double w = a[i][j] + (i == j ? 1 : 0);
                        rest[j] += q[i] > 0 ? w * (q[i] / degrees[i] - epsilon - (q[j] > 0 ? 0 : beta)) : 0;
                    }
                    rest[j] = Math.max(0, rest[j]);
                }
                double total = Arrays.stream(rest).sum();
                double[] next =
                        total == 0 ? q : Arrays.stream(rest).map(r -> r / total).toArray();
                moved = IntStream.range(0, n)
                        .mapToDouble(j -> Math.abs(next[j] - q[j]))
                        .sum();
                history.add(next);
            }
            histories.add(history);
        }
        int longest = histories.stream().mapToInt(List::size).max().orElse(0);
        double[][] profiles = new double[n][n];
        for (int start = 0; start < n; start++) {
            double[] q = histories.get(start).get(Math.min(histories.get(start).size() - 1, longest - 2));
            for (int j = 0; j < n; j++) {
                profiles[j][start] = q[j];
            }
        }
        return profiles;
    }

    /** Sums the walks x–u–v–y, but for those that step between x and y. */
    private static double[][] paths(double[][] a, double[] discount) {
        int n = a.length;
        double[][] scores = new double[n][n];
        for (int x = 0; x < n; x++) {
            for (int u = 0; u < n; u++) {
                for (int v = 0; v < n && a[x][u] > 0; v++) {
                    for (int y = 0; y < n && a[u][v] > 0; y++) {
                        if (u != y && v != x && !(u == x && v == y)) {
                            scores[x][y] += a[x][u] * discount[u] * a[u][v] * discount[v] * a[v][y];
                        }
                    }
                }
            }
        }
        return scores;
    }
}
