package trihop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import trihop.engine.evaluate.Explanation;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;

/** The square A–D–B–E, with C on E. Its proteins are numbered E, A, B, D, C, which is not the order of their codes. */
class QueriesByNameTest {
    private final Network network = Network.builder()
            .addEdge("A", "D")
            .addEdge("D", "B")
            .addEdge("B", "E")
            .addEdge("E", "A")
            .addEdge("E", "C")
            .build();
    private final Names names = network.names();
    private final Predictor predictor = Predictor.of(network, "cn");

    @AfterEach
    void close() {
        predictor.close();
        network.close();
    }

    @Test
    void aNameGivesItsProteinsNumber() {
        assertThat(names.sorted().stream().map(names::number)).containsExactly(1, 2, 4, 3, 0);
    }

    @Test
    void pairsKeepTheirOrderAndDirection() {
        List<String> sources = List.of("B", "A", "E", "D", "B");
        List<String> targets = List.of("A", "C", "C", "C", "A");
        PairTable table = predictor.pairs(sources, targets);
        assertThat(table.sources()).isEqualTo(sources);
        assertThat(table.targets()).isEqualTo(targets);
        assertThat(table.scoreColumn(0)).startsWith(2, 1, 0, 0, 2);
        assertThat(List.of(table.isKnown(2), table.isKnown(3))).containsExactly(true, false);
        assertThat(predictor.pairs(List.of(), List.of()).size()).isZero();
    }

    @Test
    void thePairsOfAResultCanBeAskedForAgain() {
        PairTable best = predictor.top(10).pairs();
        for (PairTable table : List.of(
                best, predictor.pairs(best.sources(), best.targets()), predictor.pairs(best.proteinNumbers()))) {
            assertThat(table.sources()).containsExactly("A", "D", "A", "B");
            assertThat(table.targets()).containsExactly("B", "E", "C", "C");
            assertThat(table.scoreColumn(0)).startsWith(2, 2, 1, 1);
        }
    }

    @Test
    void aPairIsExplainedByName() {
        Explanation explanation = predictor.explain("C", "D");
        assertThat(explanation.paths())
                .extracting(path -> names.of(path.u()) + names.of(path.v()))
                .containsExactly("EA", "EB");
        assertThat(predictor.explain("A", "B").verdicts().getFirst().score()).isEqualTo(2);
    }

    @Test
    void badNamesAreRefused() {
        assertRefused(() -> names.number("a"), "the network has no protein 'a'");
        assertRefused(() -> predictor.pairs(List.of("A", "Z"), List.of("B", "C")), "the network has no protein 'Z'");
        assertRefused(() -> predictor.pairs(List.of("A"), List.of("")), "the network has no protein ''");
        assertRefused(() -> predictor.pairs(List.of("A", "B"), List.of("C", "D", "E")), "2 sources but 3 targets");
        assertRefused(() -> predictor.explain("A", "Z"), "the network has no protein 'Z'");
        assertRefused(() -> predictor.explain("A", "A"), "itself");
    }

    private static void assertRefused(ThrowingCallable query, String message) {
        assertThatThrownBy(query).isInstanceOf(RefusedException.class).hasMessageContaining(message);
    }
}
