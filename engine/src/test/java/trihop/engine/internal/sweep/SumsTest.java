package trihop.engine.internal.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import trihop.engine.Graph;
import trihop.engine.internal.select.AllPairs;
import trihop.engine.internal.select.BestPairs;
import trihop.engine.internal.select.PairColumns;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/** A sum of scorers has the bits of the sum of their separate scores, which SelectionTest ties to the oracles. */
class SumsTest {
    /** Three panels, of which the last is not full. */
    private static final Graph GRAPH = new Graph(Graph.Shape.HUBS, 75, false, true, 1);

    private static final Workers WORKERS = Workers.of(2);
    private static final long ONE_BAND = 1 << 30;
    private static final long A_BAND_FOR_EACH_PANEL = 1;

    private static final Map<String, Scorer> scorers = new HashMap<>();
    private static Network network;

    enum Selection {
        ALL,
        BAITS,
        LISTED
    }

    @BeforeAll
    static void prepareEveryMethod() {
        network = GRAPH.network();
        for (Method method : Methods.all()) {
            scorers.put(method.name(), method.with(GRAPH.sequences()).prepare(network, WORKERS));
        }
    }

    @AfterAll
    static void release() {
        scorers.values().forEach(Scorer::close);
        network.close();
    }

    @ParameterizedTest
    @EnumSource
    void everyTwoMethodsAddUp(Selection selection) {
        List<String> names = Methods.all().stream().map(Method::name).toList();
        List<float[]> separate = names.stream()
                .map(name -> scores(scorers.get(name), selection, ONE_BAND))
                .toList();
        for (int i = 0; i < names.size(); i++) {
            for (int j = i; j < names.size(); j++) {
                float[] expected = add(separate.get(i), separate.get(j));
                assertThat(scores(sum(names.get(i), names.get(j)), selection, ONE_BAND))
                        .as("%s + %s", names.get(i), names.get(j))
                        .isEqualTo(expected);
                assertThat(scores(sum(names.get(j), names.get(i)), selection, A_BAND_FOR_EACH_PANEL))
                        .as("%s + %s in bands", names.get(j), names.get(i))
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({ONE_BAND + ",1", A_BAND_FOR_EACH_PANEL + ",3"})
    void eachTermMeasuresItsReverseHalvesOnceInEachBand(long cacheBytes, int bands) {
        AtomicInteger passes = new AtomicInteger();
        Workers counting = WORKERS.withProgress((stage, done, total) -> {
            if (stage.equals("Scoring in reverse") && done == total) {
                passes.incrementAndGet();
            }
        });
        streamed(new Sweep(network, List.of(sum("sim", "mps-t")), counting, cacheBytes), everything());
        assertThat(passes).hasValue(2 * bands);
    }

    @ParameterizedTest
    @EnumSource
    void aSumIsATermLikeAnyOther(Selection selection) {
        float[] inner =
                add(scores(scorers.get("sim"), selection, ONE_BAND), scores(scorers.get("mps-t"), selection, ONE_BAND));
        float[] l3 = scores(scorers.get("l3"), selection, ONE_BAND);
        float[] expected = new float[l3.length];
        for (int pair = 0; pair < expected.length; pair++) {
            expected[pair] = (float) (0.3 * inner[pair] - 7.0 * l3[pair]);
        }
        Scorer nested = Sums.weighted(sum("sim", "mps-t"), 0.3, scorers.get("l3"), -7);
        assertThat(scores(nested, selection, A_BAND_FOR_EACH_PANEL)).isEqualTo(expected);
    }

    /** These terms have ceilings, pruning fillers or prefilters, none of which holds for the sum. */
    @ParameterizedTest
    @CsvSource({"sim,mps-t", "l3,pa", "cn,a3", "katz,sim"})
    void theBoundsOfATermDoNotCutTheRankingOfASum(String first, String second) {
        float[] sorted = add(
                scores(scorers.get(first), Selection.ALL, ONE_BAND),
                scores(scorers.get(second), Selection.ALL, ONE_BAND));
        Arrays.sort(sorted);
        PairTable best = BestPairs.top(
                        new Sweep(network, sum(first, second), WORKERS),
                        everything().pairs(),
                        40,
                        1)
                .pairs();
        assertThat(best.size()).isEqualTo(40);
        for (int row = 0; row < best.size(); row++) {
            assertThat(best.score(row)).isEqualTo(sorted[sorted.length - 1 - row]);
        }
    }

    @Test
    void aSumHasTheWarningsOfItsTermsAndClosesThem() {
        List<String> closed = new ArrayList<>();
        List<Scorer> terms = Scorer.forEach(
                List.of("first", "second"),
                name -> Scorer.holding(
                        () -> closed.add(name),
                        () -> Scorer.of(scorers.get("cn").scores()).withWarnings(List.of(name))));
        try (Scorer sum = Sums.of(terms)) {
            assertThat(sum.warnings()).containsExactly("first", "second");
            assertThat(closed).isEmpty();
        }
        assertThat(closed).containsExactly("first", "second");
    }

    /** It is never closed, since that would close its terms. */
    private static Scorer sum(String first, String second) {
        return Sums.of(List.of(scorers.get(first), scorers.get(second)));
    }

    private static float[] add(float[] some, float[] others) {
        float[] sums = new float[some.length];
        for (int pair = 0; pair < sums.length; pair++) {
            // A sum starts from 0, which turns −0 into 0.
            sums[pair] = 0f + some[pair] + others[pair];
        }
        return sums;
    }

    private static float[] scores(Scorer scorer, Selection selection, long cacheBytes) {
        Sweep sweep = new Sweep(network, List.of(scorer), WORKERS, cacheBytes);
        return switch (selection) {
            case ALL -> streamed(sweep, everything());
            case BAITS ->
                streamed(
                        sweep,
                        Scope.baits(
                                network.names(),
                                IntStream.range(0, GRAPH.size() / 2)
                                        .mapToObj(Graph::name)
                                        .toList()));
            case LISTED -> PairColumns.scored(sweep, listedPairs()).scores[0];
        };
    }

    private static Scope everything() {
        return Scope.everything(network.names());
    }

    /** In both orders, with repeats and known edges among them. */
    private static PairList listedPairs() {
        Random random = new Random(2);
        PairList pairs = new PairList();
        while (pairs.size() < 400) {
            int x = random.nextInt(GRAPH.size());
            pairs.add(x, (x + random.nextInt(1, GRAPH.size())) % GRAPH.size());
        }
        return pairs;
    }

    private static float[] streamed(Sweep sweep, Scope scope) {
        PairColumns all = new PairColumns(network.names(), 1, 0);
        AllPairs.stream(sweep, scope.pairs(), PairSink.of(batch -> all.append(batch.columns(), 0, batch.size())));
        assertThat(all.size).isPositive();
        return Arrays.copyOf(all.scores[0], all.size);
    }
}
