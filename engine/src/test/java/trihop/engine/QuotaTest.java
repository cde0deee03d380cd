package trihop.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

class QuotaTest {
    /** All pairs of a hub's partners tie, so by name the first takes the second, the third the fourth, and so on. */
    @Test
    void aHugeTieTakesAFewSweeps() {
        NetworkBuilder star = Network.builder();
        IntStream.range(0, 2000).forEach(leaf -> star.addEdge("hub", Graph.name(leaf)));
        AtomicInteger sweeps = new AtomicInteger();
        Workers workers = new Workers(2, (stage, done, total) -> {
            if (stage.equals("Scoring") && done == total) {
                sweeps.incrementAndGet();
            }
        });
        try (Network network = star.build();
                Predictor predictor = new Predictor(network, List.of(Methods.named("cn")), workers)) {
            PairTable pairs = predictor
                    .top(500, Scope.everything(network.names()).withQuota(1))
                    .pairs();

            assertThat(pairs.sources())
                    .isEqualTo(IntStream.range(0, 500)
                            .mapToObj(i -> Graph.name(2 * i))
                            .toList());
            assertThat(pairs.targets())
                    .isEqualTo(IntStream.range(0, 500)
                            .mapToObj(i -> Graph.name(2 * i + 1))
                            .toList());
            assertThat(sweeps.get()).isBetween(1, 3);
        }
    }
}
