package trihop.engine.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;
import trihop.engine.select.PairSink;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

@PropertyDefaults(tries = 50, shrinking = ShrinkingMode.OFF)
class EvaluatorTest {
    private static final Workers WORKERS = Workers.of(3);

    /** A candidate: its score, its secondary key, and whether it is held out. */
    private record Judged(double score, int key, boolean positive) {}

    @Provide
    Arbitrary<Graph> graphs() {
        Arbitrary<Graph.Shape> shapes = Arbitraries.of(
                Graph.Shape.PATH,
                Graph.Shape.STAR,
                Graph.Shape.BIPARTITE,
                Graph.Shape.SPARSE,
                Graph.Shape.HUBS,
                Graph.Shape.DENSE);
        Arbitrary<Boolean> either = Arbitraries.of(false, true);
        return Combinators.combine(shapes, Arbitraries.of(20, 33, 70, 140), either, either, Arbitraries.longs())
                .as(Graph::new);
    }

    @Provide
    Arbitrary<String> methods() {
        return Arbitraries.of(Methods.all().stream().map(Method::name).toList());
    }

    @Property(seed = "1", tries = 90)
    void metricsEqualThoseOfASortOfEveryScore(
            @ForAll("graphs") Graph graph,
            @ForAll("methods") String name,
            @ForAll @IntRange(min = 1, max = 400) int k,
            @ForAll boolean lowDegrees) {
        Method method = graph.method(name);
        try (Network network = graph.network()) {
            Folds all = Folds.dealt(network, 3, k);
            Folds folds =
                    Folds.given(network, all.heldOut(1), new int[all.heldOut(1).size()]);
            int maxDegree = lowDegrees ? network.degree(3) : Integer.MAX_VALUE;
            try (Split split = new Split(folds, 0, folds.structuralOrder(), Integer.MAX_VALUE);
                    Predictor predictor = new Predictor(split.training, List.of(method), WORKERS)) {
                Network training = split.training;
                Names names = training.names();
                List<Judged> judged = new ArrayList<>();
                predictor.all(Scope.everything(names), PairSink.of(rows -> {
                    for (int row = 0; row < rows.size(); row++) {
                        int kx = training.degree(names.protein(rows.sourceCodes()[row]));
                        int ky = training.degree(names.protein(rows.targetCodes()[row]));
                        if (Math.max(kx, ky) <= maxDegree) {
                            judged.add(new Judged(
                                    rows.score(row),
                                    name.startsWith("mps") ? kx * ky : 0,
                                    graph.a[rows.sourceCodes()[row]][rows.targetCodes()[row]] > 0));
                        }
                    }
                }));
                Assume.that(judged.stream().anyMatch(Judged::positive));
                assertClose(
                        new Evaluator(k, maxDegree, WORKERS)
                                .evaluate(folds, List.of(method))
                                .results()
                                .getFirst()
                                .metrics(),
                        bySorting(judged, k));
            }
        }
    }

    @Property(seed = "2")
    void anotherToolsScoresAreJudgedAlike(
            @ForAll("graphs") Graph graph, @ForAll @IntRange(min = 1, max = 40) int levels, @ForAll long seed) {
        Random random = new Random(seed);
        try (Network network = graph.network()) {
            PairList heldOut = Folds.dealt(network, 2, seed).heldOut(0);
            SparseMatrix positives = heldOut.matrix(graph.size());
            OutsideScores scores = new OutsideScores("tool");
            List<Judged> judged = new ArrayList<>();
            for (int x = 0; x < graph.size(); x++) {
                for (int y = 0; y < x; y++) {
                    double best = Double.NEGATIVE_INFINITY;
                    for (int repeat = random.nextInt(3); repeat > 0; repeat--) {
                        // Too close for float32 to tell apart.
                        double score = (random.nextBoolean() ? 1 : -1) * (1 + 1e-12 * random.nextInt(levels));
                        scores.add(7, repeat == 1 ? x : y, repeat == 1 ? y : x, score);
                        best = Math.max(best, score);
                    }
                    if (positives.get(x, y) > 0 || !network.hasEdge(x, y)) {
                        judged.add(new Judged(best, 0, positives.get(x, y) > 0));
                    }
                }
            }
            Folds folds = Folds.given(
                    network,
                    heldOut,
                    IntStream.generate(() -> 7).limit(heldOut.size()).toArray());
            Evaluation evaluation =
                    new Evaluator(50, Integer.MAX_VALUE, WORKERS).evaluate(folds, List.of(), List.of(scores), null);
            assertClose(evaluation.results().getFirst().metrics(), bySorting(judged, 50));
            assertClose(
                    evaluation.chance(),
                    bySorting(
                            judged.stream()
                                    .map(pair -> new Judged(0, 0, pair.positive))
                                    .toList(),
                            50));
        }
    }

    /** Two copies of a graph with the same folds, so that no protein can be told from its mirror image. */
    @Property(seed = "3", tries = 40)
    void renamingProteinsChangesNoMetric(
            @ForAll("graphs") Graph graph, @ForAll("methods") String name, @ForAll boolean mirrored) {
        Assume.that(!Methods.named(name).is(Method.Trait.NEEDS_SEQUENCES)
                && graph.size() < (name.equals("learned") ? 21 : 100));
        Set<List<Metrics>> outcomes = new HashSet<>();
        for (int naming = 0; naming < 3; naming++) {
            int[] aliases = IntArrays.shuffle(Ascending.upTo(2 * graph.size()), new Random(naming));
            List<int[]> edges = new ArrayList<>();
            NetworkBuilder builder = Network.builder();
            for (int copy = 0; copy < (mirrored ? 2 : 1); copy++) {
                for (int x = 0; x < graph.size(); x++) {
                    for (int y = 0; y < x; y++) {
                        int[] edge = {aliases[2 * x + copy], aliases[2 * y + copy], (x + y / 4) % 2};
                        if (graph.a[x][y] > 0) {
                            builder.addEdge(Graph.name(edge[0]), Graph.name(edge[1]), graph.a[x][y]);
                            edges.add(edge);
                        }
                    }
                }
            }
            try (Network network = builder.build()) {
                PairList pairs = new PairList();
                edges.forEach(edge -> pairs.add(
                        network.names().find(Graph.name(edge[0])).orElseThrow(),
                        network.names().find(Graph.name(edge[1])).orElseThrow()));
                Folds folds = Folds.given(
                        network, pairs, edges.stream().mapToInt(edge -> edge[2]).toArray());
                outcomes.add(new Evaluator(Workers.of(1 + naming))
                        .evaluate(folds, List.of(Methods.named(name))).results().stream()
                                .map(Evaluation.Result::metrics)
                                .toList());
            }
        }
        assertThat(outcomes).hasSize(1);
    }

    @Example
    void aMethodSeesNoHeldOutEdgeThoughTheInputHasBothDirections() {
        NetworkBuilder builder = Network.builder();
        for (int x = 0; x < 30; x++) {
            for (int y = 0; y < 30; y++) {
                if (x != y && (x + y) % 3 == 0) {
                    builder.addEdge(Graph.name(x), Graph.name(y));
                }
            }
        }
        List<Set<List<String>>> seen = new ArrayList<>();
        Method spy = new Method("spy", "", "", "", Set.of(), (training, parameters, workers) -> {
            assertThat(training.proteinCount()).isEqualTo(30);
            seen.add(named(training.edges(), training.names()));
            assertThat(training.adjacency().entryCount())
                    .isEqualTo(2 * seen.getLast().size());
            return Methods.named("pa").prepare(training, workers);
        });
        try (Network network = builder.build()) {
            Folds folds = Folds.dealt(network, 4, 1);
            new Evaluator(WORKERS).evaluate(folds, List.of(spy));
            List<List<String>> everHeldOut = new ArrayList<>();
            for (int fold : folds.numbers()) {
                Set<List<String>> heldOut = named(folds.heldOut(fold), network.names());
                assertThat(seen.get(fold))
                        .doesNotContainAnyElementsOf(heldOut)
                        .hasSize(network.edgeCount() - heldOut.size());
                everHeldOut.addAll(heldOut);
            }
            assertThat(everHeldOut).containsExactlyInAnyOrderElementsOf(named(network.edges(), network.names()));
        }
    }

    @Example
    void theSummaryStandardisesThreeMetricsAcrossMethods() {
        List<Evaluation.Result> results = List.of(
                new Evaluation.Result("low", 0, new Metrics(1, 0, 0.5, 0.1), new Curve(List.of()), 1),
                        new Evaluation.Result("low", 1, new Metrics(1, 0.2, 0.5, 0.1), new Curve(List.of()), 2),
                new Evaluation.Result("middle", 0, new Metrics(0, 0.2, 0.5, 0.2), new Curve(List.of()), 1),
                        new Evaluation.Result("high", 0, new Metrics(0, 0.3, 0.5, 0.3), new Curve(List.of()), 1));
        List<Evaluation.Summary> summaries =
                new Evaluation(results, 1, results.getFirst().metrics(), List.of()).summaries();
        assertThat(summaries).extracting(Evaluation.Summary::method).containsExactly("high", "middle", "low");
        assertThat(summaries.getFirst().combinedZ()).isCloseTo(2, within(1e-9));
        assertThat(summaries.getLast().deviation().auprc()).isCloseTo(Math.sqrt(0.02), within(1e-9));
        assertThat(summaries.getLast().seconds()).isEqualTo(3);
    }

    private static Set<List<String>> named(PairList pairs, Names names) {
        return IntStream.range(0, pairs.size())
                .mapToObj(pair -> Stream.of(names.of(pairs.source(pair)), names.of(pairs.target(pair)))
                        .sorted()
                        .toList())
                .collect(Collectors.toSet());
    }

    private static Metrics bySorting(List<Judged> judged, int k) {
        Comparator<Judged> order = Comparator.comparingDouble((Judged pair) -> pair.score + 0.0)
                .thenComparingInt(Judged::key)
                .reversed();
        List<Judged> sorted = judged.stream().sorted(order).toList();
        double positives = (double) sorted.stream().filter(Judged::positive).count();
        double rankSum = 0, precision = 0, inBest = 0, gain = 0, found = 0;
        for (int first = 0, end = 0; first < sorted.size(); first = end) {
            double hits = 0;
            for (; end < sorted.size() && order.compare(sorted.get(first), sorted.get(end)) == 0; end++) {
                hits += sorted.get(end).positive ? 1 : 0;
            }
            found += hits;
            precision += hits * found / end;
            for (int place = first; place < end; place++) {
                double chance = hits / (end - first);
                rankSum += chance * (sorted.size() - place);
                inBest += place < k ? chance : 0;
                gain += chance / Math.log(place + 2);
            }
        }
        double ideal = IntStream.range(0, (int) positives)
                .mapToDouble(place -> 1 / Math.log(place + 2))
                .sum();
        return new Metrics(
                (rankSum - positives * (positives + 1) / 2) / positives / (sorted.size() - positives),
                precision / positives,
                inBest / k,
                gain / ideal);
    }

    private static void assertClose(Metrics actual, Metrics expected) {
        assertThat(actual)
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
                .isEqualTo(expected);
    }

    @Test
    void aCurveSharesATiesPositivesAmongItsPlaces() {
        Curve curve = Curve.of(
                List.of(new RankCounts.Tie(0, 1, 1), new RankCounts.Tie(2, 4, 2), new RankCounts.Tie(6, 2, 1)), 8);
        double[] hits = {1, 1, 1.5, 2, 2.5, 3, 3.5, 4};
        assertThat(curve.points())
                .isEqualTo(IntStream.range(0, 8)
                        .mapToObj(i -> new Curve.Point(i + 1, hits[i] / (i + 1), hits[i] / 4))
                        .toList());
    }
}
