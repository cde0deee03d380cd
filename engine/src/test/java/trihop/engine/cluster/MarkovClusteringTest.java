package trihop.engine.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import trihop.engine.Graph;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

@PropertyDefaults(tries = 40, shrinking = ShrinkingMode.OFF)
class MarkovClusteringTest {
    @Provide
    Arbitrary<Graph> graphs() {
        return Graph.awkward();
    }

    @Property(seed = "1")
    void clustersPartitionTheProteinsWhateverTheThreadsAndOrder(@ForAll("graphs") Graph graph) {
        List<List<String>> clusters = clusters(graph, 1);
        assertThat(clusters.stream().flatMap(List::stream).sorted().toList())
                .isEqualTo(
                        IntStream.range(0, graph.size()).mapToObj(Graph::name).toList());
        assertThat(clusters(graph, 3)).isEqualTo(clusters);
    }

    @Test
    void aRingOfCliquesFallsIntoThem() {
        Graph graph = new Graph(Graph.Shape.EMPTY, 60, false, false, 0);
        for (int x = 0; x < 60; x++) {
            for (int y = 0; y < x; y++) {
                graph.a[x][y] = graph.a[y][x] = x / 6 == y / 6 || x - y == 1 || x - y == 59 ? 1 : 0;
            }
        }
        assertThat(clusters(graph, 2))
                .isEqualTo(IntStream.range(0, 10)
                        .mapToObj(i -> IntStream.range(6 * i, 6 * i + 6)
                                .mapToObj(Graph::name)
                                .toList())
                        .toList());
    }

    /** Six pairs against three, of which 0–1 and 1–2 are in both; 0–1 is in two known complexes. */
    @Test
    void fowlkesMallowsCountsAPairOnce() {
        Complexes known =
                new Complexes(List.of(new int[] {0, 1}, new int[] {1, 0}, new int[] {1, 2}, new int[] {3, 4}));
        assertThat(new Complexes(List.of(new int[] {0, 1, 2, 3}, new int[] {4})).fowlkesMallows(known, 5))
                .isEqualTo(2 / Math.sqrt(18));
    }

    private static List<List<String>> clusters(Graph graph, int threads) {
        try (Network network = graph.network(threads)) {
            return new MarkovClustering(1.8, Workers.of(threads))
                    .of(network).members().stream()
                            .map(members -> IntStream.of(members)
                                    .mapToObj(network.names()::of)
                                    .toList())
                            .toList();
        }
    }
}
