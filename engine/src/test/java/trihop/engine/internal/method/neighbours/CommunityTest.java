package trihop.engine.internal.method.neighbours;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.network.Network;
import trihop.engine.select.PairSink;
import trihop.engine.select.Scope;

/** cra against its definition, on networks that are large enough for each form of a community. */
class CommunityTest {
    @Test
    void aDenseNetworkIsCountedWithBitsetsAlone() {
        Graph graph = coreAndPeriphery(170, 0);
        try (Network network = graph.network()) {
            assertThat(network.hubRows().count).isEqualTo(170);
            assertThat(communities(network)).hasOnlyElementsOfType(DenseCommunity.class);
            assertMatchesTheDefinition(graph, network);
        }
    }

    @Test
    void aMixedNetworkIsCountedInBothForms() {
        Graph graph = coreAndPeriphery(120, 200);
        try (Network network = graph.network()) {
            assertThat(network.hubRows().count).isBetween(120, 300);
            assertThat(communities(network))
                    .hasAtLeastOneElementOfType(DenseCommunity.class)
                    .hasAtLeastOneElementOfType(SparseCommunity.class);
            assertMatchesTheDefinition(graph, network);
        }
    }

    /** The hub's partners fill four words, of which the periphery's members leave some empty. */
    @Test
    void bothFormsCountWhatTwoMembersShare() {
        Graph graph = coreAndPeriphery(40, 200);
        for (int y = 1; y < graph.size(); y++) {
            graph.a[0][y] = graph.a[y][0] = 1;
        }
        try (Network network = graph.network()) {
            SparseCommunity sparse = new SparseCommunity(network, 0, new int[graph.size()]);
            int[] members = sparse.members();
            for (int member = 0; member < members.length; member += 7) {
                for (int other = member + 1; other < members.length; other++) {
                    int y = members[other];
                    long expected = IntStream.of(network.neighbours(members[member]))
                            .filter(z -> network.hasEdge(0, z) && network.hasEdge(y, z))
                            .count();
                    assertThat(sparse.countShared(member, other)).isEqualTo(expected);
                    assertThat(new DenseCommunity(sparse).countShared(member, other))
                            .isEqualTo(expected);
                }
            }
        }
    }

    /** Half of the core's pairs are edges, and few of the others. Self-loops are as likely as other edges. */
    private static Graph coreAndPeriphery(int core, int periphery) {
        Graph graph = new Graph(Graph.Shape.EMPTY, core + periphery, false, false, 0);
        Random random = new Random(5);
        for (int x = 0; x < graph.size(); x++) {
            for (int y = 0; y <= x; y++) {
                graph.a[x][y] = graph.a[y][x] = random.nextDouble() < (x < core ? 0.5 : 0.025) ? 1 : 0;
            }
        }
        return graph;
    }

    private static List<Community> communities(Network network) {
        Community.Scratch scratch = new Community.Scratch(network.proteinCount());
        return IntStream.range(0, network.proteinCount())
                .mapToObj(centre -> Community.of(network, centre, scratch))
                .toList();
    }

    private static void assertMatchesTheDefinition(Graph graph, Network network) {
        int[][] partners = IntStream.range(0, graph.size())
                .mapToObj(x -> IntStream.range(0, graph.size())
                        .filter(y -> graph.a[x][y] > 0)
                        .toArray())
                .toArray(int[][]::new);
        List<String> baits = List.of(Graph.name(7), Graph.name(graph.size() - 1));
        try (Predictor predictor = Predictor.of(network, "cra")) {
            for (Scope scope : List.of(Scope.everything(network.names()), Scope.baits(network.names(), baits))) {
                List<Double> errors = new ArrayList<>();
                predictor.all(scope, PairSink.of(batch -> {
                    for (int row = 0; row < batch.size(); row++) {
                        double expected = cra(graph.a, partners, batch.sourceCodes()[row], batch.targetCodes()[row]);
                        errors.add(Math.abs(batch.score(row) - expected) - 2e-5 * expected);
                    }
                }));
                assertThat(errors).isNotEmpty().allMatch(beyondRounding -> beyondRounding <= 0);
            }
        }
    }

    private static double cra(double[][] a, int[][] partners, int x, int y) {
        int[] shared = IntStream.of(partners[x]).filter(z -> a[y][z] > 0).toArray();
        double sum = 0;
        for (int z : shared) {
            for (int other : shared) {
                sum += a[z][other] / partners[z].length;
            }
        }
        return sum;
    }
}
