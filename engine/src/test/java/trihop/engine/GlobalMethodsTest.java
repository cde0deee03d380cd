package trihop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.method.Methods;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

class GlobalMethodsTest {
    private static final Graph HUBS = new Graph(Graph.Shape.HUBS, 90, true, true, 5);

    @Test
    void parametersAreFollowed() {
        for (int count : new int[] {1, 2, 3, 7}) {
            assertScores(HUBS, "simrank", "rounds=" + count, GlobalOracle.simRank(HUBS.a, count));
            assertScores(HUBS, "gga", "steps=" + (count + 1), GlobalOracle.gga(HUBS.a, count + 1));
        }
    }

    /** A star of 49 leaves has λ_max = 7. */
    @Test
    void katzHoldsUpToItsLimitAndRefusesBeyond() {
        Graph star = new Graph(Graph.Shape.STAR, 50, false, false, 1);
        for (double beta : new double[] {0.05, 0.08, 0.14}) {
            assertScores(star, "katz", "beta=" + beta, GlobalOracle.katz(star.a, beta));
        }
        assertScores(HUBS, "katz", "beta=0.12", GlobalOracle.katz(HUBS.a, 0.12));
        assertThatThrownBy(() -> scores(star, "katz", "beta=0.143")).hasMessageContaining("below 0.142857");
    }

    @Property(seed = "1", tries = 25, shrinking = ShrinkingMode.OFF)
    void aStackCombinesItsMembersMeanRanks(@ForAll @IntRange(max = 2) int rule, @ForAll long seed) {
        Graph graph = new Graph(Graph.Shape.HUBS, 40, false, seed % 2 == 0, seed);
        float[][] stack = scores(graph, List.of("mean", "MAX", "dowdall").get(rule) + ":mps-t+gga", "steps=3");
        float[][] first = scores(graph, "mps-t");
        float[][] second = scores(graph, "gga", "steps=3");
        float[][] degrees = scores(graph, "pa");
        List<int[]> pairs = IntStream.range(0, 40 * 40)
                .mapToObj(i -> new int[] {i / 40, i % 40})
                .filter(pair -> pair[0] < pair[1] && graph.a[pair[0]][pair[1]] == 0)
                .toList();
        Comparator<int[]> byFirst =
                Comparator.<int[]>comparingDouble(p -> first[p[0]][p[1]]).thenComparingDouble(p -> degrees[p[0]][p[1]]);
        int count = pairs.size();
        for (int[] pair : pairs) {
            double a = rank(pair, pairs, byFirst);
            double b = rank(pair, pairs, Comparator.comparingDouble(p -> second[p[0]][p[1]]));
            double[] byRule = {(a + b) / 2 / count, Math.max(a, b) / count, 1 / (count + 1 - a) + 1 / (count + 1 - b)};
            assertThat(stack[pair[0]][pair[1]]).isEqualTo((float) byRule[rule]);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mean:l3+mps-t", "max:cn+pa", "dowdall:l3+rwr", "rnm"})
    void aStackHasNoEvidenceForAnIsolatedBait(String method) {
        try (Network network = Network.builder()
                        .addEdge("A", "B")
                        .addEdge("B", "C")
                        .addEdge("C", "D")
                        .addEdge("E", "E")
                        .build();
                Predictor predictor = Predictor.of(network, method)) {
            Ranking lists = predictor.perProtein(1, Scope.baits(network.names(), List.of("A", "E")));
            assertThat(lists.pairs().size()).isOne();
            assertThat(lists.pairs().source(0)).isEqualTo("A");
            assertThat(lists.shortLists()).isOne();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "mean:l3,two or more",
        "mean:l3+L3,two or more",
        "median:l3+cn,unknown stacking rule",
        "max:l3+,unknown method"
    })
    void aBadStackIsRefused(String name, String message) {
        assertThatThrownBy(() -> Methods.named(name))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(message);
    }

    /** Blocks 0 and 1 are communities; 2 and 3 bind each other and not themselves. */
    @ParameterizedTest
    @ValueSource(strings = {"blocks=4", "blocks=12"})
    void sbmRecoversPlantedBlocks(String blocks) {
        double[][] density = {{.4, .02, .02, .02}, {.02, .2, .02, .02}, {.02, .02, .02, .3}, {.02, .02, .3, .02}};
        Graph graph = new Graph(Graph.Shape.EMPTY, 240, false, false, 0);
        Random random = new Random(3);
        for (int x = 0; x < 240; x++) {
            for (int y = 0; y < x; y++) {
                graph.a[x][y] = graph.a[y][x] = random.nextDouble() < density[x % 4][y % 4] ? 1 : 0;
            }
        }
        float[][] scores = scores(graph, "sbm", blocks);
        for (int x = 0; x < 240; x++) {
            for (int y = 0; y < x; y++) {
                assertThat((double) scores[x][y]).isCloseTo(density[x % 4][y % 4], within(0.04));
            }
        }
    }

    /** Three complete bipartite pieces make a nonnegative matrix of rank 6. */
    @Test
    void nnmfRecoversAPlantedMatrix() {
        Graph graph = new Graph(Graph.Shape.EMPTY, 150, false, false, 0);

        for (int x = 0; x < 150; x++) {
            for (int y = 0; y < x; y++) {
                graph.a[x][y] = graph.a[y][x] = (x % 6 ^ y % 6) == 1 ? 1 : 0;
            }
        }
        float[][] scores = scores(graph, "nnmf", "rank=6");
        for (int x = 0; x < 150; x++) {
            for (int y = 0; y < x; y++) {
                assertThat(scores[x][y] / 2.0).isCloseTo(graph.a[x][y], within(0.01));
            }
        }
    }

    private static double rank(int[] pair, List<int[]> pairs, Comparator<int[]> order) {
        return 0.5
                + pairs.stream()
                        .mapToDouble(other -> (1 + Integer.signum(order.compare(pair, other))) / 2.0)
                        .sum();
    }

    private static void assertScores(Graph graph, String method, String setting, double[][] expected) {
        float[][] actual = scores(graph, method, setting);
        for (int x = 0; x < actual.length; x++) {
            for (int y = 0; y < x; y++) {
                assertThat((double) actual[x][y])
                        .as(setting)
                        .isCloseTo(expected[x][y], within(1e-8 + 1e-4 * expected[x][y]));
            }
        }
    }

    private static float[][] scores(Graph graph, String method, String... settings) {
        try (Network network = graph.network();
                Predictor predictor = new Predictor(
                        network,
                        List.of(Methods.named(method).with(Parameters.parse(List.of(settings)))),
                        Workers.of(2))) {
            PairTable table = SelectionTest.everyOrderedPair(predictor, network.names());
            float[][] scores = new float[graph.size()][graph.size()];
            for (int row = 0; row < table.size(); row++) {
                scores[table.sourceCodes()[row]][table.targetCodes()[row]] = table.score(row);
            }
            return scores;
        }
    }

    /** A clique with two equal tails. Far along them the spectral score is rounding noise, which differs between the tails. */
    @Test
    void rnmTiesTheScoresBelowItsPrecision() {
        Graph graph = new Graph(Graph.Shape.EMPTY, 80, false, false, 0);
        for (int x = 0; x < 80; x++) {
            for (int y = 0; y < x; y++) {
                graph.a[x][y] = graph.a[y][x] = x < 20 || y == x - 2 ? 1 : 0;
            }
        }
        float[][] scores = scores(graph, "rnm");
        for (int x = 20; x < 80; x += 2) {
            for (int y = x + 20; y < 80; y += 2) {
                assertThat(scores[x][y]).isCloseTo(scores[x + 1][y + 1], within(0.01f));
            }
        }
    }

    @Test
    void rnmTiesThePairsThatNoOddPathJoins() {
        Graph path = new Graph(Graph.Shape.EMPTY, 9, false, false, 0);
        IntStream.range(0, 7).forEach(x -> path.a[x][x + 1] = path.a[x + 1][x] = 1);
        float[][] scores = scores(path, "rnm");
        assertThat(List.of(scores[0][2], scores[1][5], scores[1][7])).containsOnly(scores[0][8]);
    }
}
