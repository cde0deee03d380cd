package trihop.engine.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.RefusedException;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Model;
import trihop.engine.method.Parameters;
import trihop.engine.method.TrainingNetwork;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

class LeakCheckTest {
    private static final Workers WORKERS = Workers.of(2);

    private final Network network = new Graph(Graph.Shape.HUBS, 60, false, false, 3).network();
    private final PairList edges = network.edges();
    private final PairList tested = edges.filter(edge -> edge % 7 == 0 && edge < 70);
    private final Folds fold = Folds.given(network, tested, new int[tested.size()]);

    @AfterEach
    void close() {
        network.close();
    }

    @Test
    void theRefusalCountsTheTestEdgesThatWereSeen() {
        Model model = trainedOn(edges.filter(edge -> edge > 14), name -> name);
        assertRefused(fold, model, "was trained on 7 of the 10 test edges");
        assertRefused(
                Folds.dealt(network, 5, 1),
                model,
                "on " + (edges.size() - 15) + " of the " + edges.size() + " test edges");
    }

    @Test
    void aRenamedCopyIsKnownByItsShape() {
        Model model = trainedOn(edges, LeakCheckTest::backwards);
        assertRefused(fold, model, "was trained on all 10 test edges, under other names");
        try (Network earlier = copy(edges.filter(edge -> edge != 0), name -> name)) {
            PairList later = new PairList()
                    .add(
                            earlier.names().number(network.names().of(edges.source(0))),
                            earlier.names().number(network.names().of(edges.target(0))));
            assertRefused(Folds.later(earlier, later), model, "was trained on all 1 test edges, under other names");
        }
    }

    @Test
    void aRenamedPartNeedsItsNamesLinked() {
        Model model = trainedOn(edges.filter(edge -> edge > 14), LeakCheckTest::backwards);
        assertThat(new LeakCheck(fold, name -> new int[0]).check(model))
                .singleElement()
                .asString()
                .contains("names 0 of the network's 60 proteins", "may have seen test edges");
        assertThatThrownBy(() ->
                        new LeakCheck(fold, name -> new int[] {network.names().number(backwards(name))}).check(model))
                .hasMessageContaining("was trained on 7 of the 10 test edges");
    }

    /** The evaluator numbers the proteins in another order than the network that the model was trained on. */
    @Test
    void aModelOfTheOtherEdgesIsJudgedAsItsOwnScoresAre() {
        try (Network training = copy(edges.filter(edge -> edge % 7 != 0 || edge >= 70), name -> name);
                Predictor predictor = Predictor.of(training, "nnmf")) {
            Method method = using(predictor.models().getFirst());
            Evaluation evaluation = new Evaluator(WORKERS).evaluate(fold, List.of(method));
            assertThat(evaluation.warnings()).noneMatch(warning -> warning.contains("test edges"));
            assertThat(evaluation.results().getFirst().metrics().auroc())
                    .isCloseTo(auroc(predictor, training), within(1e-3));
        }
    }

    /** By comparing every positive with every negative. */
    private double auroc(Predictor predictor, Network training) {
        List<Float> positives = new ArrayList<>();
        List<Float> negatives = new ArrayList<>();
        for (int x = 0; x < network.proteinCount(); x++) {
            for (int y = 0; y < x; y++) {
                List<String> ends =
                        List.of(network.names().of(x), network.names().of(y));
                float score = training.names().sorted().containsAll(ends)
                        ? predictor
                                .pairs(ends.subList(0, 1), ends.subList(1, 2))
                                .score(0)
                        : 0;
                if (fold.holdsOut(0, x, y)) {
                    positives.add(score);
                } else if (!network.hasEdge(x, y)) {
                    negatives.add(score);
                }
            }
        }
        double wins = 0;
        for (float positive : positives) {
            for (float negative : negatives) {
                wins += positive > negative ? 1 : positive == negative ? 0.5 : 0;
            }
        }
        return wins / positives.size() / negatives.size();
    }

    private static String backwards(String name) {
        return new StringBuilder(name).reverse().toString();
    }

    /** It has no arrays, so the check must come before any scoring. */
    private Model trainedOn(PairList pairs, UnaryOperator<String> rename) {
        try (Network training = copy(pairs, rename)) {
            return new Model("learned", Map.of(), 0, TrainingNetwork.of(training), Map.of());
        }
    }

    private Network copy(PairList pairs, UnaryOperator<String> rename) {
        NetworkBuilder builder = Network.builder();
        for (int pair = 0; pair < pairs.size(); pair++) {
            builder.addEdge(
                    rename.apply(network.names().of(pairs.source(pair))),
                    rename.apply(network.names().of(pairs.target(pair))));
        }
        return builder.build();
    }

    private static Method using(Model model) {
        return Methods.named(model.method()).with(Parameters.NONE.withModel(model));
    }

    private static void assertRefused(Folds folds, Model model, String message) {
        assertThatThrownBy(() -> new Evaluator(WORKERS).evaluate(folds, List.of(Methods.named("l3"), using(model))))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(message);
    }
}
