package trihop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.method.Methods;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/** A small query skips most of the network, which takes larger networks to show than most of those in SelectionTest. */
class SmallQueriesTest {
    private static final int PROTEINS = 300;
    private static final List<Graph> GRAPHS = List.of(
            new Graph(Graph.Shape.HUBS, PROTEINS, true, true, 1),
            new Graph(Graph.Shape.SPARSE, PROTEINS, false, false, 2));

    @ParameterizedTest
    @ValueSource(strings = {"l3", "a3", "cn", "jc", "aa", "ra", "pa", "cra", "sim", "mps-t", "pearson"})
    void aFewPairsOrBaitsGetTheScoresOfAllPairs(String method) {
        for (Graph graph : GRAPHS) {
            try (Network network = graph.network();
                    Predictor predictor = new Predictor(network, List.of(Methods.named(method)), Workers.of(2))) {
                Names names = network.names();
                float[][] expected = byCode(SelectionTest.everyOrderedPair(predictor, names));
                Random random = new Random(3);
                PairList edges = network.edges().filter(edge -> edge % 7 == 0);
                for (int edge = 0; edge < edges.size(); edge++) {
                    check(predictor.pairs(new PairList().add(edges.source(edge), edges.target(edge))), expected);
                }
                for (int size : new int[] {1, 1, 1, 1, 1, 1, 2, 3, 10, 33, 70}) {
                    int[] proteins =
                            random.ints(0, PROTEINS).distinct().limit(size).toArray();
                    PairList pairs = new PairList();
                    for (int x : proteins) {
                        pairs.add(x, (x + random.nextInt(1, PROTEINS)) % PROTEINS);
                    }
                    check(predictor.pairs(pairs), expected);
                    checkBaits(predictor, network, proteins, expected);
                }
            }
        }
    }

    /** The reverse halves of all pairs take 2.9 MB here, and those of one bait a few KB. */
    @Test
    void onlyLargeReverseHalvesDrawOnTheMemoryBudget() {
        try (Network network = DuplicationModel.DEFAULT.grow(1200, 1);
                Predictor free = new Predictor(network, List.of(Methods.named("sim")), Workers.of(2));
                Predictor limited = new Predictor(
                        network, List.of(Methods.named("sim")), Workers.of(2).withMemoryLimit(1))) {
            Names names = network.names();
            PairTable ofBait = limited.perProtein(3, Scope.baits(names, List.of(names.of(40))))
                    .pairs();
            assertThat(ofBait.size()).isEqualTo(3);
            check(ofBait, byCode(free.perProtein(3, Scope.everything(names)).pairs()));
            assertThatThrownBy(() -> limited.perProtein(3, Scope.everything(names)))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("scoring in both directions");
        }
    }

    private static void checkBaits(Predictor predictor, Network network, int[] baits, float[][] expected) {
        Scope scope = Scope.baits(
                network.names(),
                IntStream.of(baits).mapToObj(network.names()::of).toList());
        int[] missing = {0};
        for (int y = 0; y < PROTEINS; y++) {
            for (int x = 0; x < y; x++) {
                missing[0] += scope.allows(x, y) && !network.hasEdge(x, y) ? 1 : 0;
            }
        }
        predictor.all(scope, PairSink.of(batch -> {
            check(batch, expected);
            missing[0] -= batch.size();
        }));
        assertThat(missing[0]).isZero();
    }

    private static float[][] byCode(PairTable table) {
        float[][] scores = new float[table.names().count()][table.names().count()];
        for (int row = 0; row < table.size(); row++) {
            scores[table.sourceCodes()[row]][table.targetCodes()[row]] = table.score(row);
        }
        return scores;
    }

    private static void check(PairTable table, float[][] expected) {
        float[] scores = new float[table.size()];
        for (int row = 0; row < scores.length; row++) {
            scores[row] = expected[table.sourceCodes()[row]][table.targetCodes()[row]];
        }
        assertThat(Arrays.copyOf(table.scoreColumn(0), table.size())).isEqualTo(scores);
    }
}
