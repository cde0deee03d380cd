package trihop.engine.internal.method.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.evaluate.Evaluation;
import trihop.engine.evaluate.Evaluator;
import trihop.engine.evaluate.Folds;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/** The ceiling is meant for huge networks, so here it is forced on small ones. */
class LaneCeilingTest {
    @Provide
    Arbitrary<Graph> graphs() {
        return Graph.awkward();
    }

    @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
    void changesNoSelection(@ForAll("graphs") Graph graph, @ForAll @IntRange(min = 1, max = 40) int count) {
        try (Network network = graph.network()) {
            assertThat(selections(network, 0, count)).isEqualTo(selections(network, Integer.MAX_VALUE, count));
        }
    }

    private static List<?> selections(Network network, int cachedRows, int count) {
        Method l3 = new Method("l3", "", "", "", Set.of(), (given, parameters, workers) -> {
            SparseMatrix a = given.adjacency();
            return new ThreeHops(a.scaleColumns(u -> 1 / Math.sqrt(a.rowLength(u))), a, given.isWeighted(), cachedRows)
                    .scorer();
        });
        Scope all = Scope.everything(network.names());
        List<String> names = network.names().sorted();
        try (Predictor predictor = new Predictor(network, List.of(l3), Workers.of(2))) {
            return List.of(
                    network.edgeCount() < 3 || network.unmappedPairCount() == 0
                            ? List.of()
                            : new Evaluator(Workers.of(2))
                                    .evaluate(Folds.dealt(network, 3, 1), List.of(l3)).results().stream()
                                            .map(Evaluation.Result::metrics)
                                            .toList(),
                    rows(predictor.top(count)),
                    rows(predictor.top(count, all.withEdges())),
                    rows(predictor.threshold(count / 20f, all)),
                    rows(predictor.perProtein(1 + count % 3, all)),
                    rows(predictor.perProtein(
                            1 + count % 3, Scope.baits(network.names(), names.subList(0, names.size() / 2)))));
        }
    }

    private static List<?> rows(Ranking ranking) {
        PairTable table = ranking.pairs();
        return List.of(
                ranking.cutTies(),
                IntStream.range(0, table.size())
                        .mapToObj(row -> List.of(table.source(row), table.target(row), table.score(row)))
                        .toList());
    }
}
