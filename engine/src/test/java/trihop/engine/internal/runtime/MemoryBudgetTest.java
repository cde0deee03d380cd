package trihop.engine.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.RefusedException;
import trihop.engine.internal.linalg.SymmetricMatrix;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

class MemoryBudgetTest {
    private static final long GIGABYTE = 1_000_000_000;

    /** The system counts a page only once it is touched, so it still offers what the first query has reserved. */
    @Test
    void twoQueriesCannotCountOnTheSameFreeMemory() {
        MemoryBudget budget = new MemoryBudget(() -> 5 * GIGABYTE, Long.MAX_VALUE, missing -> false);
        try (Arena _ = budget.reserve(3 * GIGABYTE, "one job", "")) {
            assertThatThrownBy(() -> budget.reserve(3 * GIGABYTE, "another job", "try later"))
                    .isInstanceOf(RefusedException.class)
                    .hasMessage("another job needs 3.00 GB of memory, but 2.00 GB is available; try later");
            budget.reserve(2 * GIGABYTE, "a smaller job", "").close();
        }
        budget.reserve(5 * GIGABYTE, "a later job", "").close();
    }

    @Test
    void aSecondDenseMethodFitsOnlyOnceTheFirstIsClosed() {
        Workers workers = Workers.of(2).withMemoryLimit(SymmetricMatrix.bytes(200) * 3 / 2);
        List<Method> ease = List.of(Methods.named("ease"));
        try (Network network = new Graph(Graph.Shape.HUBS, 200, false, false, 1).network()) {
            try (Predictor first = new Predictor(network, ease, workers)) {
                assertThatThrownBy(() -> new Predictor(network, ease, workers.silent()))
                        .isInstanceOf(RefusedException.class)
                        .hasMessageStartingWith("ease on 200 proteins needs");
                assertThat(first.top(5).pairs().size()).isEqualTo(5);
            }
            try (Predictor second = new Predictor(network, ease, workers)) {
                assertThat(second.top(5).pairs().size()).isEqualTo(5);
            }
        }
    }

    /** The limits rise, so that a method is refused at one step of its work after another. */
    @Test
    void everyMethodGivesBackWhatItReservedEvenIfItIsRefused() {
        Graph graph = new Graph(Graph.Shape.HUBS, 20, false, false, 1);
        List<Method> methods = new ArrayList<>(Methods.all());
        methods.add(Methods.named("mean:rwr+rws"));
        Workers threads = Workers.of(2);
        try (Network network = graph.network()) {
            for (Method method : methods) {
                boolean fits = false;
                for (long limit = 1000; !fits; limit += limit / 2) {
                    assertThat(limit).as(method.name()).isLessThan(50_000_000);
                    Workers workers = threads.withMemoryLimit(limit);
                    fits = fits(network, method.with(graph.sequences()), workers);
                    long whole = limit;
                    assertThatCode(() -> workers.memory().require(whole, "", ""))
                            .as("after %s with %d bytes", method.name(), limit)
                            .doesNotThrowAnyException();
                }
            }
        }
    }

    private static boolean fits(Network network, Method method, Workers workers) {
        try (Predictor predictor = new Predictor(network, List.of(method), workers)) {
            predictor.top(5);
            return true;
        } catch (RefusedException e) {
            assertThat(e).hasMessageContaining("of memory");
            return false;
        }
    }
}
