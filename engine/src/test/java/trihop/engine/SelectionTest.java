package trihop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import trihop.engine.internal.select.AllPairs;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/** The first property ties the scores to the oracle; the others tie each selection, bit for bit, to a sort of them all. */
@PropertyDefaults(tries = 70, shrinking = ShrinkingMode.OFF)
class SelectionTest {
    private record Pair(int source, int target, float score) {}

    @Provide
    Arbitrary<Graph> graphs() {
        return Graph.awkward();
    }

    @Provide
    Arbitrary<String> methods() {
        return Arbitraries.of(Stream.concat(Methods.all().stream().map(Method::name), Stream.of("mean:l3+mps-t"))
                .toList());
    }

    @Provide
    Arbitrary<String> methodsWithAnOracle() {
        return methods().filter(name -> !Oracle.LACKING.contains(name) && !name.contains(":"));
    }

    @Provide
    Arbitrary<String> methodsThatScoreEdges() {
        return methods().filter(name -> !Methods.named(name).is(Method.Trait.CANDIDATES_ONLY));
    }

    @Property(seed = "1", tries = 200)
    void everyPairMatchesTheOracle(@ForAll("graphs") Graph graph, @ForAll("methodsWithAnOracle") String method) {
        Assume.that(!method.equals("ease") || graph.size() < 70);
        double[][] expected = Oracle.scores(method, graph.a);
        try (Network network = graph.network();
                Predictor predictor = predictor(graph, network, 2, method)) {
            List<Pair> candidates = all(predictor, Scope.everything(network.names()));
            assertThat(candidates.stream()
                            .map(pair -> List.of(pair.source, pair.target))
                            .distinct()
                            .count())
                    .isEqualTo(candidates.size())
                    .isEqualTo(network.unmappedPairCount());
            assertThat(candidates)
                    .allMatch(pair -> pair.source < pair.target && graph.a[pair.source][pair.target] == 0);

            PairTable table = everyOrderedPair(predictor, network.names());
            float[][] actual = new float[graph.size()][graph.size()];
            for (int row = 0; row < table.size(); row++) {
                int x = table.sourceCodes()[row];
                int y = table.targetCodes()[row];
                actual[x][y] = table.score(row);
                double slack = switch (method) {
                    case "rws", "pearson", "ease" -> 1e-4;
                    case "katz" -> 1e-10 + 2e-5 * expected[x][y];
                    case "act", "ensemble" -> 1e-4 + 2e-5 * expected[x][y];
                    default -> method.equals("a3") && !graph.weighted ? 0 : 2e-5 * expected[x][y];
                };
                if (table.isKnown(row) && Methods.named(method).is(Method.Trait.CANDIDATES_ONLY)) {
                    assertThat(actual[x][y]).isNaN();
                } else {
                    assertThat((double) actual[x][y]).isCloseTo(expected[x][y], within(slack));
                }
                assertThat(table.isKnown(row)).isEqualTo(graph.a[x][y] > 0);
            }
            assertThat(candidates)
                    .allMatch(pair -> pair.score == actual[pair.source][pair.target]
                            && pair.score == actual[pair.target][pair.source]);
        }
    }

    @Property(seed = "2", tries = 150)
    void everySelectionIsACutOfTheSortedScores(
            @ForAll("graphs") Graph graph,
            @ForAll("methods") String method,
            @ForAll @IntRange(min = 1, max = 300) int count,
            @ForAll long seed) {
        Random random = new Random(seed);
        List<String> baits = sample(graph, random);
        List<String> preys = sample(graph, random);
        BiPredicate<Integer, Integer> joins = (x, y) -> baits.contains(Graph.name(x)) && preys.contains(Graph.name(y));
        try (Network network = graph.network();
                Predictor predictor = predictor(graph, network, 3, method)) {
            List<Pair> fromBaits = new ArrayList<>();
            for (Pair pair : all(predictor, Scope.everything(network.names()))) {
                fromBaits.add(pair);
                fromBaits.add(new Pair(/* source= */ pair.target, /* target= */ pair.source, pair.score));
            }
            PairList excluded = new PairList();
            for (Pair pair : fromBaits) {
                if (seed % 2 == 0 && (pair.source + pair.target) % 5 == 0 && pair.source > pair.target) {
                    excluded.add(
                            network.names().protein(pair.source),
                            network.names().protein(pair.target));
                }
            }
            fromBaits.removeIf(pair ->
                    !joins.test(pair.source, pair.target) || (seed % 2 == 0 && (pair.source + pair.target) % 5 == 0));
            fromBaits.sort(bestFirst(graph, method));
            List<Pair> once = fromBaits.stream()
                    .filter(pair -> pair.source < pair.target || !joins.test(pair.target, pair.source))
                    .collect(Collectors.toCollection(ArrayList::new));
            Scope scope = Scope.baits(network.names(), baits).against(preys).withoutPairs(excluded);

            assertThat(all(predictor, scope).stream()
                            .sorted(bestFirst(graph, method))
                            .toList())
                    .isEqualTo(once);
            Predicate<Pair> unsupported = withoutEvidence(graph, network, method);
            fromBaits.removeIf(unsupported);
            once.removeIf(unsupported);
            checkTop(predictor.top(count, scope), once, count, tieKey(graph, method));
            int quota = 1 + random.nextInt(4);
            checkTop(
                    predictor.top(count, scope.withQuota(quota)), withQuota(once, quota), count, tieKey(graph, method));
            assertThat(rows(predictor.perProtein(2, scope.withQuota(quota)).pairs(), 0))
                    .isEqualTo(withQuotaOfPreys(fromBaits, 2, quota));
            checkPerProtein(predictor.perProtein(1 + count % 7, scope), fromBaits, 1 + count % 7);
            float threshold = once.isEmpty() ? 1 : once.get(random.nextInt(once.size())).score;
            assertThat(rows(predictor.threshold(threshold, scope).pairs(), 0))
                    .isEqualTo(once.stream()
                            .filter(pair -> pair.score >= threshold)
                            .toList());
            assertThat(rows(
                            predictor
                                    .threshold(threshold, scope.withQuota(quota))
                                    .pairs(),
                            0))
                    .isEqualTo(withQuota(once, quota).stream()
                            .filter(pair -> pair.score >= threshold)
                            .toList());
        }
    }

    @Property(seed = "3", tries = 30)
    void threadsAndEdgeOrderChangeNothing(@ForAll("graphs") Graph graph, @ForAll("methods") String method) {
        List<List<Pair>> results = new ArrayList<>();
        for (int threads : new int[] {1, 2, 7}) {
            try (Network network = graph.network(threads);
                    Predictor predictor = predictor(graph, network, threads, method)) {
                Scope scope = Scope.everything(network.names());
                List<Pair> result = all(predictor, scope);
                result.addAll(rows(predictor.top(40).pairs(), 0));
                result.addAll(rows(predictor.perProtein(3, scope).pairs(), 0));
                results.add(result);
            }
        }
        assertThat(results.stream().distinct().count()).isOne();
    }

    @Property(seed = "4", tries = 30)
    void aFurtherColumnIsThatMethodsOwnScore(@ForAll("graphs") Graph graph, @ForAll("methods") String further) {
        try (Network network = graph.network();
                Predictor both = predictor(graph, network, 2, "a3", further);
                Predictor alone = predictor(graph, network, 2, further)) {
            Scope scope = Scope.everything(network.names());
            List<Pair> expected = all(alone, scope);
            List<Pair> streamed = new ArrayList<>();
            both.all(scope, PairSink.of(batch -> streamed.addAll(rows(batch, 1))));
            assertThat(streamed).isEqualTo(expected);
            assertThat(expected.containsAll(rows(both.top(50).pairs(), 1))).isTrue();
        }
    }

    @Property(seed = "5", tries = 40)
    void aReconstructionIsACutOfAllPairs(
            @ForAll("graphs") Graph graph,
            @ForAll("methodsThatScoreEdges") String method,
            @ForAll @IntRange(min = 1, max = 300) int count) {
        try (Network network = graph.network();
                Predictor predictor = predictor(graph, network, 2, method)) {
            List<Pair> sorted = rows(everyOrderedPair(predictor, network.names()), 0).stream()
                    .filter(pair -> pair.source < pair.target)
                    .sorted(bestFirst(graph, method))
                    .toList();
            Predicate<Pair> isEdge = pair -> graph.a[pair.source][pair.target] > 0;
            Reconstruction best = predictor.reconstruct(count);
            checkTop(best.edges(), sorted, count, tieKey(graph, method));
            List<Pair> edges = rows(best.edges().pairs(), 0);
            List<Pair> removed =
                    sorted.stream().skip(edges.size()).filter(isEdge).toList();
            assertThat(rows(predictor.removedBy(best), 0)).isEqualTo(removed);
            assertThat(best.removed()).isEqualTo(removed.size());
            assertThat(best.added())
                    .isEqualTo(edges.stream().filter(isEdge.negate()).count());

            float high = sorted.isEmpty() ? 0 : sorted.get(sorted.size() / 9).score;
            float low = sorted.isEmpty() ? 0 : sorted.get(sorted.size() / 3).score;
            assertThat(rows(predictor.reconstruct(high, low).edges().pairs(), 0))
                    .isEqualTo(sorted.stream()
                            .filter(pair -> isEdge.test(pair) ? pair.score >= low : pair.score > high)
                            .toList());
        }
    }

    @Property(seed = "6", tries = 40)
    void theSizeOfTheCacheChangesNothing(
            @ForAll("graphs") Graph graph, @ForAll boolean sums, @ForAll @IntRange(max = 40_000) int bytes) {
        try (Network network = graph.network();
                Scorer scorer = graph.method(sums ? "sim" : "mps-bt").prepare(network, Workers.of(2))) {
            List<List<Pair>> results = List.of(new ArrayList<>(), new ArrayList<>());
            for (int i = 0; i < 2; i++) {
                List<Pair> result = results.get(i);
                AllPairs.stream(
                        new Sweep(network, List.of(scorer), Workers.of(3), i == 0 ? bytes : 1 << 30),
                        Scope.everything(network.names()).pairs(),
                        PairSink.of(batch -> result.addAll(rows(batch, 0))));
            }
            assertThat(results.get(0)).isEqualTo(results.get(1));
        }
    }

    /** On networks large enough for the prefilters to be used. */
    @Property(seed = "7", tries = 36)
    void aPrefilterMissesNoPair(
            @ForAll @IntRange(max = 4) int choice, @ForAll @IntRange(min = 1, max = 400) int count, @ForAll long seed) {
        Graph graph = new Graph(seed % 2 == 0 ? Graph.Shape.HUBS : Graph.Shape.SPARSE, 400, false, seed % 3 == 0, seed);
        String method = List.of("sim", "mps-t", "mps-bt", "gga", "katz").get(choice);
        try (Network network = graph.network();
                Predictor predictor = predictor(graph, network, 2, method)) {
            List<Pair> sorted = all(predictor, Scope.everything(network.names())).stream()
                    .sorted(bestFirst(graph, method))
                    .toList();
            checkTop(predictor.top(count), sorted, count, tieKey(graph, method));
        }
    }

    @Property(seed = "17", tries = 12)
    void aPrefilterMissesNoEdgeOfAReconstruction(
            @ForAll @IntRange(max = 2) int choice,
            @ForAll @IntRange(min = 20, max = 200) int count,
            @ForAll long seed) {
        Graph graph = new Graph(Graph.Shape.SPARSE, 300, false, false, seed);
        // Small triangles, whose edges all three methods score highly.
        for (int x = 0; x < 60; x++) {
            for (int y = 0; y < graph.size(); y++) {
                graph.a[x][y] = x != y && x / 3 == y / 3 ? 1 : 0;
                graph.a[y][x] = graph.a[x][y];
            }
        }
        String method = List.of("gga", "simrank", "mds").get(choice);
        try (Network network = graph.network();
                Predictor predictor = predictor(graph, network, 2, method)) {
            List<Pair> sorted = all(predictor, Scope.everything(network.names()).withEdges()).stream()
                    .sorted(bestFirst(graph, method))
                    .toList();
            checkTop(predictor.reconstruct(count).edges(), sorted, count, tieKey(graph, method));
        }
    }

    /** A stack ranks a pair only if a member has evidence for it. Those of rnm cannot be asked, so its own verdict stands. */
    private static Predicate<Pair> withoutEvidence(Graph graph, Network network, String method) {
        if (!method.contains(":") && !method.equals("rnm")) {
            return pair -> false;
        }
        Set<Long> supported = new HashSet<>();
        for (String member : method.substring(method.indexOf(':') + 1).split("\\+", -1)) {
            try (Predictor predictor = predictor(graph, network, 3, member)) {
                rows(
                                predictor
                                        .threshold(Float.MIN_VALUE, Scope.everything(network.names()))
                                        .pairs(),
                                0)
                        .forEach(pair -> supported.add(PairList.key(pair.source, pair.target)));
            }
        }
        return pair -> !supported.contains(PairList.key(pair.source, pair.target));
    }

    private static ToIntFunction<Pair> tieKey(Graph graph, String method) {
        int[] degrees = Stream.of(graph.a)
                .mapToInt(row ->
                        (int) DoubleStream.of(row).filter(weight -> weight > 0).count())
                .toArray();
        return pair -> method.startsWith("mps") ? degrees[pair.source] * degrees[pair.target] : 0;
    }

    private static Comparator<Pair> bestFirst(Graph graph, String method) {
        return Comparator.comparingDouble(Pair::score)
                .thenComparingInt(tieKey(graph, method))
                .reversed()
                .thenComparingInt(Pair::source)
                .thenComparingInt(Pair::target);
    }

    private static List<Pair> withQuota(List<Pair> sorted, int quota) {
        int[] used = new int[1000];
        return takeGreedily(sorted, used, quota, used, quota);
    }

    private static List<Pair> withQuotaOfPreys(List<Pair> sorted, int count, int quota) {
        return takeGreedily(
                sorted.stream().filter(pair -> pair.score > 0).toList(), new int[1000], count, new int[1000], quota);
    }

    private static List<Pair> takeGreedily(
            List<Pair> sorted, int[] asSource, int sourceLimit, int[] asTarget, int targetLimit) {
        List<Pair> taken = new ArrayList<>();
        for (Pair pair : sorted) {
            if (asSource[pair.source] < sourceLimit && asTarget[pair.target] < targetLimit) {
                asSource[pair.source]++;
                asTarget[pair.target]++;
                taken.add(pair);
            }
        }
        return taken;
    }

    private static void checkTop(Ranking ranking, List<Pair> sorted, int count, ToIntFunction<Pair> tieKey) {
        List<Pair> best =
                sorted.stream().filter(pair -> pair.score > 0).limit(count).toList();
        assertThat(rows(ranking.pairs(), 0)).isEqualTo(best);
        assertThat(ranking.shortLists()).isEqualTo(best.size() < count ? 1 : 0);
        float last = best.isEmpty() ? Float.NaN : best.getLast().score;
        Predicate<Pair> tiesWithLast =
                pair -> pair.score == last && tieKey.applyAsInt(pair) == tieKey.applyAsInt(best.getLast());
        long tied = sorted.stream().filter(tiesWithLast).count();
        int kept = (int) best.stream().filter(tiesWithLast).count();
        assertThat(ranking.cutTies()).isEqualTo(tied > kept ? List.of(new Ranking.Tie(last, tied, kept)) : List.of());
    }

    private static void checkPerProtein(Ranking ranking, List<Pair> sorted, int count) {
        int[] taken = new int[ranking.pairs().names().count()];
        assertThat(rows(ranking.pairs(), 0))
                .isEqualTo(sorted.stream()
                        .filter(pair -> pair.score > 0 && taken[pair.source]++ < count)
                        .toList());
    }

    /** Everything, a few, or about half. */
    private static List<String> sample(Graph graph, Random random) {
        double share = new double[] {1, 1, 0.05, 0.5}[random.nextInt(4)];
        return IntStream.range(0, graph.size())
                .filter(i -> random.nextDouble() < share)
                .mapToObj(Graph::name)
                .toList();
    }

    static PairTable everyOrderedPair(Predictor predictor, Names names) {
        int n = names.count();
        PairList pairs = new PairList();
        IntStream.range(0, n * n).filter(cell -> cell / n != cell % n).forEach(cell -> pairs.add(cell / n, cell % n));
        return predictor.pairs(pairs);
    }

    private static Predictor predictor(Graph graph, Network network, int threads, String... methods) {
        return new Predictor(
                network, List.of(methods).stream().map(graph::method).toList(), Workers.of(threads));
    }

    private static List<Pair> all(Predictor predictor, Scope scope) {
        List<Pair> pairs = new ArrayList<>();
        predictor.all(scope, PairSink.of(batch -> pairs.addAll(rows(batch, 0))));
        return pairs;
    }

    private static List<Pair> rows(PairTable table, int column) {
        return IntStream.range(0, table.size())
                .mapToObj(row -> new Pair(table.sourceCodes()[row], table.targetCodes()[row], table.score(row, column)))
                .toList();
    }
}
