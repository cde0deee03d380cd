package trihop.engine;

import java.util.Arrays;

/** Each method straight from its definition, in float64. */
final class Oracle {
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
            default -> throw new IllegalArgumentException("no oracle for " + method);
        };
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
