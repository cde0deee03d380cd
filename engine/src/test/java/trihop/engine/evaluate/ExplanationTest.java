package trihop.engine.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

class ExplanationTest {
    @Provide
    Arbitrary<Graph> graphs() {
        return Graph.awkward().filter(graph -> graph.size() > 3 && graph.size() < 70);
    }

    @Property(seed = "1", tries = 80, shrinking = ShrinkingMode.OFF)
    void theEvidenceAddsUpToTheScores(@ForAll("graphs") Graph graph, @ForAll @IntRange(min = 1, max = 3) int y) {
        try (Network network = graph.network();
                Predictor predictor = new Predictor(
                        network,
                        List.of(Methods.named("l3"), Methods.named("mps-t"), Methods.named("a3")),
                        Workers.of(2))) {
            Explanation explanation = predictor.explain(0, y);
            Explanation.Verdict l3 = explanation.verdicts().getFirst();
            double listed = explanation.paths().stream()
                    .mapToDouble(Explanation.Path::contribution)
                    .sum();
            if (explanation.pathCount() == explanation.paths().size()) {
                assertThat(listed).isCloseTo(l3.score(), within(1e-4));
            }
            if (!graph.weighted) {
                assertThat(explanation.pathCount())
                        .isEqualTo((long) explanation.verdicts().get(2).score());
            }
            if (!network.hasEdge(0, y)) {
                assertThat(explanation.likenesses().stream()
                                .mapToDouble(Explanation.Likeness::jaccard)
                                .sum())
                        .isCloseTo(explanation.verdicts().get(1).score(), within(1e-6));
            }
            Scope everything = Scope.everything(network.names());
            Scope ofY = Scope.baits(network.names(), List.of(network.names().of(y)));
            assertThat(l3.places().getFirst().rank())
                    .isEqualTo(1
                            + predictor
                                    .threshold(Math.nextUp(l3.score()), everything)
                                    .pairs()
                                    .size());
            Explanation.Place forY = l3.places().getLast();
            assertThat(forY.rank() + forY.tiedWith())
                    .isEqualTo(predictor.threshold(l3.score(), ofY).pairs().size() + (network.hasEdge(0, y) ? 1 : 0));
        }
    }
}
