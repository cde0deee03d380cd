package trihop.engine;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The global methods that need no eigenvectors, by dense float64 algebra. */
final class GlobalOracle {
    private GlobalOracle() {}

    static double[][] katz(double[][] a, double beta) {
        return inverse(table(a.length, (x, y) -> (x == y ? 1 : 0) - beta * a[x][y]));
    }

    static double[][] rwr(double[][] a) {
        double[][] walk = walk(a);
        double[][] q = inverse(table(a.length, (x, y) -> (x == y ? 1 : 0) - 0.85 * walk[x][y]));
        return table(a.length, (x, y) -> 0.15 * (q[x][y] + q[y][x]));
    }

    static double[][] simRank(double[][] a, int rounds) {
        double[][] walk = walk(ones(a));
        double[][] s = table(a.length, (x, y) -> x == y ? 1 : 0);
        for (int round = 0; round < rounds; round++) {
            double[][] passed = product(product(walk, s), table(a.length, (x, y) -> walk[y][x]));
            s = table(a.length, (x, y) -> x == y ? 1 : 0.8 * passed[x][y]);
        }
        return s;
    }

    /** The pseudo-inverse is (L + P)⁻¹ − P, with P the projection on the components, and P cancels within one. */
    static double[][] act(double[][] a) {
        double[][] reach = katz(
                ones(a), 0.99 / Math.max(1, Arrays.stream(sums(ones(a))).max().orElse(0)));
        double[][] joined = ones(reach);
        double[] sizes = sums(joined);
        double[] k = sums(a);
        double[][] g = inverse(table(a.length, (x, y) -> (x == y ? k[x] : 0) - a[x][y] + joined[x][y] / sizes[x]));
        return table(a.length, (x, y) -> joined[x][y] / (1 + g[x][x] + g[y][y] - 2 * g[x][y]));
    }

    static double[][] gga(double[][] a, int steps) {
        double[] k = sums(ones(a));
        double[][] step = table(a.length, (x, y) -> a[x][y] > 0 ? 1 / Math.sqrt(k[x] * k[y]) : 0);
        return Stream.generate(() -> step)
                .limit(steps)
                .reduce(GlobalOracle::product)
                .orElseThrow();
    }

    static double[][] ensemble(double[][] a) {
        List<double[][]> parts = Stream.of("cn", "jc", "pa", "aa", "ra", "katz", "rwr", "simrank", "act", "sim")
                .map(method -> Oracle.scores(method, ones(a)))
                .toList();
        return table(
                a.length,
                (x, y) -> parts.stream().mapToDouble(part -> part[x][y]).sum());
    }

    private interface Cell {
        double at(int x, int y);
    }

    private static double[][] table(int n, Cell cell) {
        double[][] table = new double[n][n];
        for (int i = 0; i < n * n; i++) {
            table[i / n][i % n] = cell.at(i / n, i % n);
        }
        return table;
    }

    private static double[][] ones(double[][] a) {
        return table(a.length, (x, y) -> Math.signum(a[x][y]));
    }

    private static double[] sums(double[][] a) {
        return Stream.of(a).mapToDouble(row -> Arrays.stream(row).sum()).toArray();
    }

    private static double[][] walk(double[][] a) {
        double[] k = sums(a);
        return table(a.length, (x, y) -> a[x][y] > 0 ? a[x][y] / k[x] : 0);
    }

    private static double[][] product(double[][] a, double[][] b) {
        return table(a.length, (x, y) -> {
            double sum = 0;
            for (int z = 0; z < a.length; z++) {
                sum += a[x][z] * b[z][y];
            }
            return sum;
        });
    }

    /** Gauss–Jordan in place; these matrices need no pivoting. */
    private static double[][] inverse(double[][] m) {
        for (int k = 0; k < m.length; k++) {
            double pivot = m[k][k];
            m[k][k] = 1;
            for (int j = 0; j < m.length; j++) {
                m[k][j] /= pivot;
            }
            for (int i = 0; i < m.length; i++) {
                if (i != k) {
                    double multiple = m[i][k];
                    m[i][k] = 0;
                    for (int j = 0; j < m.length; j++) {
                        m[i][j] -= multiple * m[k][j];
                    }
                }
            }
        }
        return m;
    }
}
