package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import trihop.engine.Predictor;
import trihop.engine.RefusedException;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Parameters;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;
import trihop.io.LabelledNetwork;
import trihop.io.Labels;

class ResidentsTest {
    private final Residents residents = new Residents();
    private final List<String> prepared = new CopyOnWriteArrayList<>();

    /** Room for three of the networks, or for two and some of their methods. */
    private final Workers workers =
            Workers.of(2).withMemoryLimit(3 * network("sample").estimatedBytes(), residents::makeRoom);

    @Test
    void theLeastRecentlyUsedGoesFirst() {
        List<ResidentNetwork> added = Stream.of("a", "b", "c").map(this::add).toList();
        residents.network("a").orElseThrow().release();
        add("d");

        assertThat(ids()).containsExactly("a", "c", "d");
        assertThat(added).extracting(ResidentsTest::isOpen).containsExactly(true, false, true);
    }

    @Test
    void aJobThatCannotFitAnywayCostsNoOneTheirNetwork() {
        residents.add(network("in use"), workers);
        long each = add("idle").estimatedBytes();

        assertThatThrownBy(() -> workers.reserve(2 * each + 1, "", "")).isInstanceOf(RefusedException.class);
        assertThat(ids()).containsExactly("idle", "in use");
        workers.reserve(2 * each, "", "").close();
        assertThat(ids()).containsExactly("in use");
    }

    @Test
    void aMethodsDenseMatrixCountsAsRoomToBeMade() {
        Residents.Entry<ResidentNetwork> network = residents.add(network("a"), workers);
        residents
                .method(network, Methods.named("ease"), "", workers, () -> {}, () -> {})
                .release();

        workers.reserve(2 * network.value().estimatedBytes(), "", "").close();
        assertThat(ids()).containsExactly("a");
    }

    @Test
    void whatIsInUseStays() {
        Stream.of("a", "b", "c").forEach(id -> residents.add(network(id), workers));
        ResidentNetwork fourth = network("d");

        assertThatThrownBy(() -> residents.add(fourth, workers)).hasMessageContaining("--memory");
        assertThat(ids()).containsExactly("a", "b", "c");
        assertThat(isOpen(fourth)).isFalse();
    }

    @Test
    void aDroppedNetworkServesTheJobsThatHoldIt() {
        Residents.Entry<ResidentNetwork> network = residents.add(network("a"), workers);
        Residents.Entry<Predictor> method = residents.method(network, counted(), "", workers, () -> {}, () -> {});
        network.release();
        residents.drop("a");

        assertThat(ids()).isEmpty();
        assertThat(method.value().top(1).pairs().size()).isOne();
        method.release();
        assertThat(isOpen(network.value())).isFalse();
    }

    @Test
    void aMethodIsPreparedOnceForEachSettingUntilItMakesRoom() throws Exception {
        Residents.Entry<ResidentNetwork> network = residents.add(network("a"), workers);
        try (ExecutorService clients = Executors.newFixedThreadPool(8)) {
            for (Future<?> done : IntStream.range(0, 40)
                    .mapToObj(i -> clients.submit(() -> use(network, "setting " + i % 2)))
                    .toList()) {
                done.get();
            }
        }
        assertThat(prepared).hasSize(2);

        add("b");
        add("c");
        use(network, "setting 0");
        assertThat(prepared).hasSize(3);
    }

    @Test
    void aFailedPreparationLeavesNothing() {
        Residents.Entry<ResidentNetwork> network = residents.add(network("a"), workers);
        Method refused = Methods.named("katz").with(Parameters.parse(List.of("beta=9")));

        assertThatThrownBy(() -> residents.method(network, refused, "", workers, () -> {}, () -> {}))
                .isInstanceOf(RefusedException.class);
        network.release();
        Stream.of("b", "c", "d").forEach(this::add);
        assertThat(ids()).containsExactly("b", "c", "d");
    }

    private void use(Residents.Entry<ResidentNetwork> network, String settings) {
        residents
                .method(network, counted(), settings, workers, () -> {}, () -> {})
                .release();
    }

    private Method counted() {
        return new Method("counted", "", "", "", Set.of(), (network, parameters, threads) -> {
            prepared.add("counted");
            return Methods.named("l3").prepare(network, threads);
        });
    }

    private ResidentNetwork add(String id) {
        ResidentNetwork network = network(id);
        residents.add(network, workers).release();
        return network;
    }

    private List<String> ids() {
        return residents.networks().stream().map(ResidentNetwork::id).toList();
    }

    private static ResidentNetwork network(String id) {
        Network network = DuplicationModel.DEFAULT.grow(100, 1);
        return new ResidentNetwork(
                id, id, new LabelledNetwork(network, Labels.none(network.names())), false, List.of());
    }

    private static boolean isOpen(ResidentNetwork network) {
        try {
            return network.loaded().network().degree(0) > 0;
        } catch (IllegalStateException closed) {
            return false;
        }
    }
}
