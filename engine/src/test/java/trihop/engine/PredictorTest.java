package trihop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trihop.engine.method.Methods;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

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

    /** rws holds a matrix off the heap, and the second method's scores are filled in after the ranking. */
    @Test
    void aQueryThatIsUnderWayOutlastsClose() {
        try (Network network = path()) {
            AtomicReference<Predictor> running = new AtomicReference<>();
            Workers closing = new Workers(
                    1, (step, done, total) -> Optional.ofNullable(running.get()).ifPresent(Predictor::close));
            Predictor predictor = new Predictor(network, List.of(Methods.named("l3"), Methods.named("rws")), closing);
            PairTable undisturbed = predictor.top(1).pairs();
            running.set(predictor);
            assertThat(predictor.top(1).pairs().scoreColumn(1)).isEqualTo(undisturbed.scoreColumn(1));
            assertThatIllegalStateException().isThrownBy(() -> predictor.top(1));
        }
    }

    @Test
    void pearsonIsTheSameForTinyWeights() {
        List<Float> scores = new ArrayList<>();
        for (double unit : new double[] {1, 1e-25}) {
            try (Network network = Network.builder()
                            .addEdge("A", "B", unit)
                            .addEdge("B", "C", 3 * unit)
                            .addEdge("C", "D", unit)
                            .addEdge("D", "A", 2 * unit)
                            .build();
                    Predictor predictor = Predictor.of(network, "pearson")) {
                scores.add(predictor.top(1).pairs().score(0));
            }
        }
        // A is (0, 1, 0, 2) and C is (0, 3, 0, 1); B is (1, 0, 3, 0) and D is (2, 0, 1, 0).
        assertThat(scores)
                .allSatisfy(score -> assertThat(score).isCloseTo((float) (2 / Math.sqrt(2.75 * 6)), within(1e-6f)));
    }

    /** A star's leaves have one eigenvalue between them. Which sizes make LAPACK return too few depends on the processor. */
    @Test
    void mdsTellsTheLeavesOfAStarApart() {
        for (int leaves = 60; leaves < 160; leaves++) {
            NetworkBuilder star = Network.builder();
            IntStream.range(0, leaves).forEach(leaf -> star.addEdge("hub", "leaf" + leaf));
            try (Network network = star.build();
                    Predictor predictor = Predictor.of(network, "mds")) {
                PairTable pairs = predictor
                        .threshold(0, Scope.everything(network.names()))
                        .pairs();
                // Two leaves are two hops apart, and no farther in the map, so they score at least 1 / (1 + 2).
                assertThat(pairs.score(pairs.size() - 1))
                        .as("%d leaves", leaves)
                        .isBetween(0.333f, 0.9f);
            }
        }
    }

    @Test
    void mdsTiesProteinsWithTheSamePartnersAndItsBestPairsAreThoseOfAFullSweep() {
        try (Network network = DuplicationModel.DEFAULT.grow(1500, 1);
                Predictor predictor = Predictor.of(network, "mds")) {
            PairTable all =
                    predictor.threshold(0, Scope.everything(network.names())).pairs();
            PairList pairs = all.proteinNumbers();
            int[] twins = IntStream.range(0, all.size())
                    .filter(row -> all.score(row) > 0
                            && Arrays.equals(
                                    network.neighbours(pairs.source(row)), network.neighbours(pairs.target(row))))
                    .toArray();
            assertThat(twins).hasSizeGreaterThan(20);
            assertThat(IntStream.of(twins).mapToObj(all::score)).containsOnly(1f);
            for (int count : new int[] {10, 5000}) {
                assertThat(predictor.top(count).pairs().targets())
                        .isEqualTo(all.targets().subList(0, count));
            }
        }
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
