package trihop.bench;

import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;

/** Checks the benchmarks' answers by walking paths in float64, with none of the engine's kernels. */
final class PathOracle {
    private static final double TOLERANCE = 1e-4;
    private static final int SPOT_CHECKS = 8;

    private final Network network;
    private final int[][] neighbours;
    private final double[] discount;

    PathOracle(Network network, String method) {
        this.network = network;
        neighbours = new int[network.proteinCount()][];
        discount = new double[neighbours.length];
        for (int protein = 0; protein < neighbours.length; protein++) {
            neighbours[protein] = network.neighbours(protein);
            discount[protein] = method.equals("l3") ? 1 / Math.sqrt(network.degree(protein)) : 1;
        }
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
        double[] reached = new double[neighbours.length];
        reached[x] = 1;
        double[] scores = hop(hop(hop(reached, true), true), false);
        scores[x] = 0;
        for (int partner : neighbours[x]) {
            scores[partner] = 0;
        }
        return scores;
    }

    private double[] hop(double[] from, boolean discounted) {
        double[] to = new double[from.length];
        for (int v = 0; v < from.length; v++) {
            for (int u : neighbours[v]) {
                to[v] += from[u] * (discounted ? discount[v] : 1);
            }
        }
        return to;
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
