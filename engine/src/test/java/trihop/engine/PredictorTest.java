package trihop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;

class PredictorTest {
    private static Network path() {
        return Network.builder()
                .addEdge("A", "B")
                .addEdge("B", "C")
                .addEdge("C", "D")
                .build();
    }

    @Test
    void aPathOfFourHasOnePairWithEvidence() {
        PairTable best;
        try (Network network = path();
                Predictor predictor = Predictor.of(network, "l3")) {
            best = predictor.top(10).pairs();
        }
        assertThat(best.size()).isOne();
        assertThat(List.of(best.source(0), best.target(0))).containsExactly("A", "D");
        assertThat(best.score(0)).isCloseTo(0.5f, within(1e-6f)); // 1/√(2 × 2)
    }

    @Test
    void aHeavyEdgeDoesNotDrownItsLightPath() {
        try (Network network = Network.builder()
                        .addEdge("X", "Y", 1000)
                        .addEdge("X", "U", 0.01)
                        .addEdge("U", "V", 0.01)
                        .addEdge("V", "Y", 1000)
                        .build();
                Predictor predictor = Predictor.of(network, "a3")) {
            int x = network.names().find("X").orElseThrow();
            int y = network.names().find("Y").orElseThrow();
            assertThat(predictor.pairs(new PairList().add(x, y)).score(0)).isCloseTo(0.1f, within(1e-6f));
        }
    }

    @Test
    void closedObjectsRefuseWork() {
        Network network = path();
        Predictor predictor = Predictor.of(network, "l3");
        network.close();
        network.close();
        assertThatIllegalStateException().isThrownBy(() -> predictor.top(1));
        predictor.close();
        assertThatIllegalStateException().isThrownBy(() -> predictor.top(1)).withMessageContaining("predictor");
    }

    @Test
    void badRequestsAreRefused() {
        try (Network network = path();
                Network other = path();
                Predictor predictor = Predictor.of(network, "A3")) {
            assertThatThrownBy(() -> predictor.top(0)).isInstanceOf(RefusedException.class);
            assertThatThrownBy(() -> predictor.pairs(new PairList().add(1, 1))).hasMessageContaining("itself");
            assertThatThrownBy(() -> Scope.baits(network.names(), List.of("Z"))).hasMessageContaining("'Z'");
            assertThatIllegalArgumentException().isThrownBy(() -> predictor.top(1, Scope.everything(other.names())));
        }
    }
}
