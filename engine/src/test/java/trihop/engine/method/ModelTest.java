package trihop.engine.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.sweep.Workers;

class ModelTest {
    private static final Workers WORKERS = Workers.of(2);
    private static final Graph GRAPH = new Graph(Graph.Shape.HUBS, 20, false, true, 1);

    static Stream<String> trained() {
        return Methods.all().stream()
                .filter(method -> method.is(Method.Trait.TRAINED))
                .map(Method::name);
    }

    /** The model has another seed than the default, so training afresh would not give its scores. */
    @ParameterizedTest
    @MethodSource("trained")
    void aModelGivesItsScoresAgain(String name) {
        try (Network network = GRAPH.network(1);
                Network shuffled = GRAPH.network(2);
                Predictor first = predictor(network, Methods.named(name).with(Parameters.NONE.withSeed(5)));
                Predictor again = predictor(shuffled, using(first.models().getFirst()));
                Predictor afresh = predictor(network, Methods.named(name))) {
            assertThat(scores(again, shuffled))
                    .isEqualTo(scores(first, network))
                    .isNotEqualTo(scores(afresh, network));
            assertThat(again.warnings()).isEqualTo(first.warnings());
            assertThat(again.models()).isEqualTo(first.models());
        }
    }

    /** B has the most partners, so the proteins' numbers are not in the order of their names. */
    @Test
    void theRowsOfAModelAreInTheOrderOfTheNames() {
        try (Network network = network("A B", "B C", "B D")) {
            Model model = new Model(
                    "nnmf",
                    Map.of("rank", 1.0),
                    0,
                    TrainingNetwork.of(network),
                    Map.of(
                            "w", new Model.Array(4, 1, new float[] {1, 2, 3, 4}),
                            "h", new Model.Array(4, 1, new float[] {10, 200, 3000, 40000})));
            try (Predictor predictor = predictor(network, using(model))) {
                PairTable scored = predictor.pairs(List.of("A", "B"), List.of("C", "D"));
                assertThat(List.of(scored.score(0), scored.score(1))).containsExactly(3030f, 80800f);
            }
        }
    }

    @Test
    void aModelRecordsItsSettingsAndItsEdges() {
        try (Network network = network("C B", "B A", "C C")) {
            Model model =
                    train(network, Methods.named("sbm").with(set("blocks=2").withSeed(9)));
            assertThat(model.parameters()).isEqualTo(Map.of("blocks", 2.0, "restarts", 8.0));
            assertThat(model.seed()).isEqualTo(9);
            assertThat(model.trainedOn().proteins()).containsExactly("A", "B", "C");
            PairList edges = model.trainedOn().edges();
            assertThat(Stream.of(0, 1, 2).map(edge -> edges.source(edge) + " " + edges.target(edge)))
                    .containsExactly("0 1", "1 2", "2 2");
            assertThat(model.trainedOn().edgeCount()).isEqualTo(2);
        }
    }

    @Test
    void aSettingMayRepeatTheModelsButNotContradictIt() {
        try (Network network = GRAPH.network()) {
            Method method = using(
                    train(network, Methods.named("sbm").with(set("blocks=2").withSeed(9))));
            assertThat(train(
                            network,
                            method.with(set("sbm.blocks=2", "restarts=8").withSeed(9))))
                    .isSameAs(method.model().orElseThrow());
            assertRefused(
                    network, method.with(set("sbm.blocks=12")), "the model of sbm was trained with blocks=2, not 12");
            assertRefused(
                    network, method.with(set("restarts=1")), "the model of sbm was trained with restarts=8, not 1");
            assertRefused(
                    network,
                    method.with(Parameters.NONE.withSeed(1)),
                    "the model of sbm was trained with the seed 9, not 1");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "nnmf, 'the model is for sbm, not for nnmf'",
        "l3, 'the model is for sbm, not for l3'",
        "mean:sbm+l3, 'the model is for sbm, not for mean:sbm+l3; a stack trains its members itself'"
    })
    void anotherMethodRefusesTheModel(String name, String message) {
        try (Network network = GRAPH.network()) {
            Parameters given = Parameters.NONE.withModel(train(network, Methods.named("sbm")));
            assertThatThrownBy(() -> Methods.named(name).with(given))
                    .isInstanceOf(RefusedException.class)
                    .hasMessage(message);
        }
    }

    @Test
    void amongSeveralMethodsTheModelGoesToItsOwn() {
        try (Network network = GRAPH.network()) {
            Model model = train(network, Methods.named("sbm").with(set("blocks=2")));
            List<Method> methods = Method.configure(
                    Stream.of("l3", "nnmf", "mean:sbm+l3", "sbm")
                            .map(Methods::named)
                            .toList(),
                    Parameters.NONE.withModel(model));
            try (Predictor predictor = new Predictor(network, methods, WORKERS)) {
                assertThat(predictor.models()).extracting(Model::method).containsExactly("nnmf", "sbm");
                assertThat(predictor.models().getLast()).isSameAs(model);
            }
        }
    }

    /** The second network has the same proteins with the same degrees. */
    @ParameterizedTest
    @ValueSource(strings = {"sbm", "nnmf", "spc"})
    void numbersForEachProteinServeOnlyTheirOwnEdges(String name) {
        try (Network own = network("A B", "B C", "C D");
                Network other = network("A C", "B C", "B D");
                Network larger = network("A B", "B C", "C D", "E")) {
            Method method = using(train(own, Methods.named(name)));
            assertRefused(
                    other,
                    method,
                    "the model of " + name
                            + " was trained on another network: this one lacks 2 of its edges and has 2 more; " + name
                            + " learns numbers for each protein, so its model serves only its own network");
            try (Predictor original = predictor(own, method);
                    Predictor extended = predictor(larger, method)) {
                PairTable scored = extended.pairs(List.of("A", "B"), List.of("D", "E"));
                assertThat(scored.score(0))
                        .isEqualTo(original.pairs(List.of("A"), List.of("D")).score(0));
                assertThat(scored.score(1)).isZero();
                assertThat(extended.warnings()).singleElement().asString().contains("lacks 1 of the proteins");
            }
        }
    }

    /** The prefix keeps the order of the names, so the features are the same. */
    @Test
    void learnedScoresAnotherNetworkWithAWarning() {
        try (Network own = network("A B", "B C", "C D", "B E");
                Network renamed = network("xA xB", "xB xC", "xC xD", "xB xE");
                Predictor first = predictor(own, Methods.named("learned"));
                Predictor moved = predictor(renamed, using(first.models().getFirst()))) {
            assertThat(scores(moved, renamed)).isEqualTo(scores(first, own));
            assertThat(moved.warnings())
                    .contains(
                            "the model of learned was trained on another network; its scores can rank pairs, but are not calibrated here");
        }
    }

    @ParameterizedTest
    @MethodSource("trained")
    void everyArrayMustBeThereInItsShape(String name) {
        try (Network network = network("A B", "B C", "C D")) {
            Model model = train(network, Methods.named(name));
            model.arrays().forEach((key, array) -> {
                Map<String, Model.Array> arrays = new HashMap<>(model.arrays());
                String message = "the model is damaged: " + name + " needs an array '" + key + "' of " + array.rows()
                        + " by " + array.columns() + " numbers";
                arrays.put(key, new Model.Array(array.rows(), 0, new float[0]));
                assertRefused(
                        network, using(new Model(name, model.parameters(), 0, model.trainedOn(), arrays)), message);
                arrays.remove(key);
                assertRefused(
                        network, using(new Model(name, model.parameters(), 0, model.trainedOn(), arrays)), message);
            });
            assertRefused(
                    network,
                    using(new Model(name, Map.of("depth", 3.0), 0, model.trainedOn(), model.arrays())),
                    "the model of " + name
                            + " was trained with the parameter depth, which this version of trihop lacks");
        }
    }

    private static Method using(Model model) {
        return Methods.named(model.method()).with(Parameters.NONE.withModel(model));
    }

    private static Model train(Network network, Method method) {
        try (Predictor predictor = predictor(network, method)) {
            return predictor.models().getFirst();
        }
    }

    private static Predictor predictor(Network network, Method method) {
        return new Predictor(network, List.of(method), WORKERS);
    }

    private static float[] scores(Predictor predictor, Network network) {
        PairList pairs = new PairList();
        for (int x = 0; x < network.proteinCount(); x++) {
            for (int y = 0; y < x; y++) {
                pairs.add(x, y);
            }
        }
        return predictor.pairs(pairs).scoreColumn(0);
    }

    private static Parameters set(String... settings) {
        return Parameters.parse(List.of(settings));
    }

    /** From edges, and from single names. */
    private static Network network(String... lines) {
        NetworkBuilder builder = Network.builder().keepSelfLoops(true);
        for (String line : lines) {
            String[] ends = line.split(" ", -1);
            builder.protein(ends[0]);
            if (ends.length == 2) {
                builder.addEdge(ends[0], ends[1]);
            }
        }
        return builder.build();
    }

    private static void assertRefused(Network network, Method method, String message) {
        assertThatThrownBy(() -> predictor(network, method))
                .isInstanceOf(RefusedException.class)
                .hasMessage(message);
    }
}
