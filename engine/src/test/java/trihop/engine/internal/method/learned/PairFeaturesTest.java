package trihop.engine.internal.method.learned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import trihop.engine.Graph;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

class PairFeaturesTest {
    @Provide
    Arbitrary<Graph> graphs() {
        return Graph.awkward().filter(graph -> graph.size() > 2 && graph.size() < 70);
    }

    /** Any trace of the edge in its own features would be a leak that the model could learn. */
    @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
    void anEdgeHasTheFeaturesThatItWouldHaveIfMissing(
            @ForAll("graphs") Graph graph, @ForAll @IntRange(max = 9999) int choice) {
        try (Network network = graph.network()) {
            PairList edges = network.edges();
            Assume.that(edges.size() > 0);
            PairList edge = edges.filter(each -> each == choice % edges.size());
            try (Network lacking = network.without(edge, Ascending.upTo(graph.size()))) {
                float[][] known = features(network, edge, true);
                float[][] missing = features(lacking, edge.renumbered(network.names(), lacking.names()), false);
                for (int feature = 0; feature < PairFeatures.COUNT; feature++) {
                    assertThat(known[feature][0])
                            .as("feature %d", feature)
                            .isCloseTo(missing[feature][0], within(1e-4f * (1 + missing[feature][0])));
                }
            }
        }
    }

    /** In the path A–B–C–D, C shares B with A and binds D, and no other protein is like A. */
    @Example
    void theVotesOnAPathAreAsWorkedByHand() {
        try (Network network = Network.builder()
                .addEdge("A", "B")
                .addEdge("B", "C")
                .addEdge("C", "D")
                .build()) {
            float[][] features = features(
                    network,
                    new PairList()
                            .add(
                                    network.names().find("A").orElseThrow(),
                                    network.names().find("D").orElseThrow()),
                    false);
            float likeness = (float) (1 / Math.sqrt(2 + 10));
            float norm = (float) (likeness / Math.sqrt(1 + 10));
            assertThat(new float[] {
                        features[1][0], features[2][0], features[3][0], features[4][0], features[5][0], features[10][0]
                    })
                    .containsExactly(
                            new float[] {norm, 1, norm, 1, likeness, (float) (likeness / Math.sqrt(2))}, within(1e-6f));
        }
    }

    /** The first query about a protein hops to all others and keeps its totals. Later ones hop only toward their targets. */
    @Property(seed = "2", tries = 12, shrinking = ShrinkingMode.OFF)
    void aPairHasTheSameFeaturesWhateverWasAskedBeforeOrWithIt(@ForAll boolean loops, @ForAll long seed) {
        int n = 150;
        try (Network network = new Graph(Graph.Shape.HUBS, n, false, loops, seed).network()) {
            PairList all = new PairList();
            IntStream.range(0, n).forEach(x -> IntStream.range(x + 1, n).forEach(y -> all.add(x, y)));
            float[][] expected = features(network, all, true);
            PairFeatures kept = new PairFeatures(network, all);
            Random random = new Random(seed);
            for (int query = 0; query < 12; query++) {
                int bait = random.nextInt(n);
                int step = query % 3 == 0 ? 1 : 40;
                IntPredicate isAsked = pair -> (all.source(pair) == bait || all.target(pair) == bait)
                        && (pair % step == 0 || network.hasEdge(all.source(pair), all.target(pair)));
                int[] asked = IntStream.range(0, all.size()).filter(isAsked).toArray();
                float[][] ofAsked = new float[PairFeatures.COUNT][asked.length];
                for (int feature = 0; feature < PairFeatures.COUNT; feature++) {
                    for (int i = 0; i < asked.length; i++) {
                        ofAsked[feature][i] = expected[feature][asked[i]];
                    }
                }
                assertThat(features(kept, all.filter(isAsked))).isDeepEqualTo(ofAsked);
                assertThat(features(kept, all.filter(isAsked))).as("again").isDeepEqualTo(ofAsked);
            }
        }
    }

    private static float[][] features(Network network, PairList pairs, boolean edgesToo) {
        return features(new PairFeatures(network, edgesToo ? pairs : new PairList()), pairs);
    }

    private static float[][] features(PairFeatures features, PairList pairs) {
        float[][] columns = new float[PairFeatures.COUNT][pairs.size()];
        features.measure(pairs, columns, Workers.of(2));
        return columns;
    }
}
