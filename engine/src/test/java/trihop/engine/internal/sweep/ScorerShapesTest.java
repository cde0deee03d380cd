package trihop.engine.internal.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.method.Method;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/** A method of any shape serves every selection. Here each gives a pair x &lt; y the score 1 + (37x mod 161) + 161y. */
class ScorerShapesTest {
    private static final int PROTEINS = 161;
    private static final Graph GRAPH = new Graph(Graph.Shape.HUBS, PROTEINS, false, false, 3);

    private record Pair(String source, String target, float score) {}

    enum Shape {
        LISTED_PAIRS,
        FEATURES,
        PACKED_FEATURES,
        FEATURES_OF_LISTED_PAIRS
    }

    @ParameterizedTest
    @EnumSource
    void everySelectionGetsTheScores(Shape shape) {
        try (Network network = GRAPH.network();
                Predictor predictor = predictor(network, scores(shape))) {
            Names names = network.names();
            List<Pair> ordered = new ArrayList<>();
            List<Pair> unmapped = new ArrayList<>();
            for (int i = 0; i < PROTEINS; i++) {
                for (int j = 0; j < PROTEINS; j++) {
                    int x = names.number(Graph.name(i));
                    int y = names.number(Graph.name(j));
                    Pair pair = new Pair(names.of(x), names.of(y), score(Math.min(x, y), Math.max(x, y)));
                    if (i != j) {
                        ordered.add(pair);
                    }
                    if (i != j && GRAPH.a[i][j] == 0) {
                        unmapped.add(pair);
                    }
                }
            }
            Comparator<Pair> bestFirst = Comparator.comparingDouble(pair -> -pair.score);
            unmapped.sort(bestFirst);
            List<Pair> once = unmapped.stream()
                    .filter(pair -> pair.source.compareTo(pair.target) < 0)
                    .toList();

            assertThat(rows(predictor.top(300).pairs())).isEqualTo(once.subList(0, 300));

            List<Pair> streamed = new ArrayList<>();
            predictor.all(Scope.everything(names), PairSink.of(batch -> streamed.addAll(rows(batch))));
            streamed.sort(bestFirst);
            assertThat(streamed).isEqualTo(once);

            List<String> baits = List.of(names.of(0), names.of(70), names.of(150));
            int[] taken = new int[PROTEINS];
            assertThat(rows(predictor.perProtein(4, Scope.baits(names, baits)).pairs()))
                    .containsExactlyInAnyOrderElementsOf(unmapped.stream()
                            .filter(pair -> baits.contains(pair.source) && taken[names.number(pair.source)]++ < 4)
                            .toList());

            assertThat(rows(predictor.pairs(
                            ordered.stream().map(Pair::source).toList(),
                            ordered.stream().map(Pair::target).toList())))
                    .isEqualTo(ordered);
        }
    }

    /** A pair may cost such a model a search of its subgraph. */
    @Test
    void aModelOfListedPairsIsAskedOnceForEachWantedPair() {
        Queue<List<Integer>> asked = new ConcurrentLinkedQueue<>();
        TileScores recording = listed((x, y) -> {
            asked.add(List.of(x, y));
            return 1;
        });
        try (Network network = GRAPH.network();
                Predictor predictor = predictor(network, recording)) {
            predictor.pairs(new PairList().add(90, 3).add(3, 90).add(4, 5).add(40, 160));
            assertThat(asked).containsExactlyInAnyOrder(List.of(3, 90), List.of(4, 5), List.of(40, 160));
            asked.clear();
            predictor.top(1);
            assertThat(asked).hasSize((int) network.unmappedPairCount());
        }
    }

    /** The 160 targets of one source lie in tiles of 128 and 32 rows. */
    @Test
    void aPackedModelGetsTheTargetsOfOneSourceInFullRows() {
        AtomicInteger rows = new AtomicInteger();
        PairList pairs = new PairList();
        IntStream.range(1, PROTEINS).forEach(y -> pairs.add(0, y));
        try (Network network = GRAPH.network();
                Predictor predictor =
                        predictor(network, packed((cells, features, scores) -> rows.addAndGet(cells.rowCount())))) {
            predictor.pairs(pairs);
        }
        assertThat(rows).hasValue(5);
    }

    private static int score(int x, int y) {
        return sourceFeature(x) + PROTEINS * y;
    }

    private static int sourceFeature(int x) {
        return 1 + 37 * x % PROTEINS;
    }

    private static TileScores scores(Shape shape) {
        return switch (shape) {
            case LISTED_PAIRS -> listed(ScorerShapesTest::score);
            case FEATURES -> combined(pass -> EndFeatures::new);
            case PACKED_FEATURES -> packed(ScorerShapesTest::combine);
            case FEATURES_OF_LISTED_PAIRS ->
                combined(Features.of(List.of(listed((x, y) -> sourceFeature(x)), listed((x, y) -> y))));
        };
    }

    private static TileScores listed(IntBinaryOperator formula) {
        return PairScores.inTiles(() -> (sources, targets, count, scores) -> {
            for (int pair = 0; pair < count; pair++) {
                scores[pair] = formula.applyAsInt(sources[pair], targets[pair]);
            }
        });
    }

    private static TileScores combined(Features ends) {
        return ends.combinedBy(() -> ScorerShapesTest::combine);
    }

    private static TileScores packed(PackedModel.CellModel model) {
        Features ends = pass -> EndFeatures::new;
        return ends.combinedBy(() -> new PackedModel(model));
    }

    private static void combine(Cells cells, Panel[] features, Panel scores) {
        for (int row = 0; row < cells.rowCount(); row++) {
            for (int lane = 0; lane < Panel.LANES; lane++) {
                float score = features[0].get(row, lane) + PROTEINS * features[1].get(row, lane);
                scores.set(row, lane, (cells.wanted(row) >>> lane & 1) == 1 ? score : 0);
            }
        }
    }

    /** A feature of the source, which it finds once for each panel, and one of the target. */
    private static final class EndFeatures implements Features.Extractor {
        private final Panel[] features = Panel.several(2, Tile.ROWS);

        @Override
        public void begin(Sources sources) {
            for (int row = 0; row < Tile.ROWS; row++) {
                for (int lane = 0; lane < sources.count(); lane++) {
                    features[0].set(row, lane, sourceFeature(sources.protein(lane)));
                }
            }
        }

        @Override
        public Panel[] extract(Tile tile) {
            for (int row = 0; row < tile.rowCount(); row++) {
                for (int lane = 0; lane < Panel.LANES; lane++) {
                    features[1].set(row, lane, tile.target(row));
                }
            }
            return features;
        }
    }

    private static Predictor predictor(Network network, TileScores scores) {
        Method method = new Method("formula", "", "", "", Set.of(), (given, parameters, workers) -> Scorer.of(scores));
        return new Predictor(network, List.of(method), Workers.of(2));
    }

    private static List<Pair> rows(PairTable table) {
        return IntStream.range(0, table.size())
                .mapToObj(row -> new Pair(table.source(row), table.target(row), table.score(row)))
                .toList();
    }
}
