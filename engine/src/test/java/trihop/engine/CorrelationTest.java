package trihop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class CorrelationTest {
    @Provide
    Arbitrary<Integer> conditions() {
        return Arbitraries.of(2, 3, 9, 255, 256, 257, 513);
    }

    @Property(seed = "1", tries = 30)
    void tablesMatchTheOracleDespiteGapsOffsetsAndOutliers(
            @ForAll @IntRange(min = 1, max = 70) int proteins,
            @ForAll("conditions") int conditions,
            @ForAll boolean gaps,
            @ForAll long seed) {
        Random random = new Random(seed);
        double[][] rows = new double[proteins][conditions];
        ProfileTable table = new ProfileTable(conditions);
        for (int protein = 0; protein < proteins; protein++) {
            int kind = random.nextInt(5);
            double missing = gaps ? random.nextDouble() : 0;
            for (int k = 0; k < conditions; k++) {
                double value = switch (kind) {
                    case 0 -> 0.1;
                    case 1 -> 1e6 + random.nextDouble(-1, 1);
                    case 2 -> k == protein % conditions ? 1e5 : random.nextInt(2);
                    default -> random.nextGaussian() * 1e-8;
                };
                rows[protein][k] = random.nextDouble() < missing ? Double.NaN : value;
            }
            table.add(Graph.name(protein), rows[protein]);
        }
        try (Network network = table.network()) {
            assertScores(network, table.pearson(0), Oracle.correlations(rows));
        }
    }

    @Property(seed = "9", tries = 30, shrinking = ShrinkingMode.OFF)
    void aRankedPairSharesEnoughConditions(@ForAll boolean zerosForGaps, @ForAll long seed) {
        Random random = new Random(seed);
        int proteins = 40;
        int conditions = 20 + random.nextInt(60);
        double gap = zerosForGaps ? 0 : Double.NaN;
        ProfileTable table = new ProfileTable(conditions);
        double[][] rows = new double[proteins][conditions];
        for (int protein = 0; protein < proteins; protein++) {
            Arrays.setAll(rows[protein], k -> random.nextInt(10) < 3 ? random.nextDouble(1, 2) : gap);
            table.add(Graph.name(protein), rows[protein]);
        }
        ToLongBiFunction<Integer, Integer> shared = (x, y) -> IntStream.range(0, conditions)
                .filter(k -> rows[x][k] > 0 && rows[y][k] > 0)
                .count();
        long enough = IntStream.range(0, proteins * proteins)
                .filter(cell ->
                        cell / proteins < cell % proteins && shared.applyAsLong(cell / proteins, cell % proteins) >= 5)
                .count();
        try (Network network = table.network();
                Predictor predictor = new Predictor(network, List.of(table.pearson(), table.shared()), Workers.of(2))) {
            Scope scope = Scope.everything(network.names());
            PairTable top = predictor.top(1000).pairs();
            assertThat((long) top.size()).isEqualTo(enough);
            for (int row = 0; row < top.size(); row++) {
                assertThat((long) top.score(row, 1))
                        .isEqualTo(shared.applyAsLong(top.sourceCodes()[row], top.targetCodes()[row]))
                        .isGreaterThanOrEqualTo(5);
            }
            assertThat(predictor.threshold(-1, scope).pairs().size()).isEqualTo(top.size());
            assertThat(predictor.perProtein(proteins, scope).pairs().size()).isEqualTo(2 * top.size());
        }
    }

    /** Over 256 proteins make a second block of profiles and a second task. */
    @Example
    void aLargeWalkMatchesTheOracle() {
        Graph graph = new Graph(Graph.Shape.HUBS, 290, true, false, 1);
        try (Network network = graph.network()) {
            assertScores(
                    network, rws("beta=0.002", "tau=0.05"), Oracle.correlations(Oracle.walks(graph.a, 0.002, 0.05)));
        }
    }

    /** Several tasks and blocks, so that the later tasks have a floor and leave sums unfinished. */
    @Example
    void cuttingSumsShortChangesNoTopPair() {
        Random random = new Random(1);
        ProfileTable table = new ProfileTable(600);
        for (int protein = 0; protein < 600; protein++) {
            double[] family = new Random(random.nextInt(200)).doubles(600).toArray();
            double noise = random.nextDouble(0.3);
            table.add(
                    Graph.name(protein),
                    Arrays.stream(family)
                            .map(v -> v + noise * random.nextGaussian())
                            .toArray());
        }
        try (Network network = table.network();
                Predictor predictor = new Predictor(network, List.of(table.pearson()), Workers.of(1))) {
            PairTable all =
                    predictor.threshold(-1, Scope.everything(network.names())).pairs();
            PairTable top = predictor.top(100).pairs();
            assertThat(all.sourceCodes()).startsWith(top.sourceCodes());
            assertThat(all.targetCodes()).startsWith(top.targetCodes());
            assertThat(all.scoreColumn(0)).startsWith(top.scoreColumn(0));
        }
    }

    @Example
    void aWalkThatIsWhollyResistedStaysPut() {
        Graph clique = new Graph(Graph.Shape.CLIQUE, 5, false, false, 1);
        try (Network network = clique.network()) {
            // Each profile is then one protein's indicator, and two of those correlate −1/(n − 1).
            double[] row = {-0.25, -0.25, -0.25, -0.25, -0.25};
            assertScores(network, rws("epsilon=1"), new double[][] {row, row, row, row, row});
        }
    }

    @Example
    void walksThatNeverSettleAreReported() {
        try (Network network = new Graph(Graph.Shape.PATH, 40, false, false, 1).network();
                Predictor predictor =
                        new Predictor(network, List.of(rws("tau=0", "rws.beta=0", "epsilon=0")), Workers.of(2))) {
            assertThat(predictor.warnings()).singleElement().asString().contains("40 of 40", "500 rounds");
        }
    }

    @Example
    void badWeightsAndParametersAreRefused() {
        try (Network network = Network.builder().addEdge("A", "B", 900).build();
                Network plain = Network.builder().addEdge("A", "B").build()) {
            assertThatThrownBy(() -> Predictor.of(network, "rws")).hasMessageContaining("at most 1");
            assertThatThrownBy(() -> rws("tau=-1").prepare(plain, Workers.of(1)))
                    .hasMessageContaining("negative");
            assertThatThrownBy(() -> rws("l3.tau=1")).hasMessageContaining("unknown parameter");
        }
    }

    private static Method rws(String... settings) {
        return Methods.named("rws").with(Parameters.parse(List.of(settings)));
    }

    private static void assertScores(Network network, Method method, double[][] expected) {
        try (Predictor predictor = new Predictor(network, List.of(method), Workers.of(3))) {
            PairTable table = predictor
                    .threshold(-1, Scope.everything(network.names()).withEdges())
                    .pairs();
            assertThat(table.size()).isEqualTo(expected.length * (expected.length - 1) / 2);
            for (int row = 0; row < table.size(); row++) {
                double score = expected[table.sourceCodes()[row]][table.targetCodes()[row]];
                assertThat((double) table.score(row)).isBetween(score - 2e-5, Math.min(1, score + 2e-5));
            }
        }
    }
}
