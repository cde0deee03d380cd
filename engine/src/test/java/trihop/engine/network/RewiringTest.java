package trihop.engine.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import trihop.engine.Graph;

class RewiringTest {
    @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
    void rewiringKeepsDegreesAndWeights(@ForAll Graph.Shape shape, @ForAll long seed) {
        Graph graph = new Graph(shape, 100, seed % 2 == 0, seed % 3 == 0, seed);
        try (Network network = graph.network();
                Network rewired = Rewiring.of(network, seed)) {
            assertThat(rewired.adjacency().toArrays().offsets)
                    .isEqualTo(network.adjacency().toArrays().offsets);
            assertThat(rewired.selfLoopCount()).isEqualTo(network.selfLoopCount());
            assertThat(Arrays.stream(rewired.adjacency().rowSums()).sum())
                    .isCloseTo(Arrays.stream(network.adjacency().rowSums()).sum(), within(1e-6));
            PairList edges = network.edges();
            if (shape == Graph.Shape.PATH) {
                assertThat(edges.filter(edge -> rewired.hasEdge(edges.source(edge), edges.target(edge)))
                                .size())
                        .isLessThan(12);
            }
        }
    }

    @Property(seed = "3", tries = 20)
    void aPairSetAgreesWithAHashSetOnBothSidesOfItsBitmap(@ForAll long seed) {
        Random random = new Random(seed);
        int[] proteins = {0, 1, 2, 63, 64, 16_382, 16_383, 16_384, 16_385, 19_999};
        PairSet set = new PairSet(20_000);
        Set<Set<Integer>> expected = new HashSet<>();
        for (int step = 0; step < 300; step++) {
            int x = proteins[random.nextInt(proteins.length)];
            int y = proteins[random.nextInt(proteins.length)];
            if (x != y) {
                assertThat(set.contains(x, y)).isEqualTo(expected.contains(Set.of(x, y)));
                set.toggle(x, y);
                if (!expected.remove(Set.of(x, y))) {
                    expected.add(Set.of(x, y));
                }
            }
        }
    }
}
