package trihop.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import trihop.engine.Predictor;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;

/** A list for each protein of a network whose panels outgrow the cache, where {@code l3} takes another path. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class HugeNetworkBenchmark extends Tuned {
    private Network network;
    private PairTable answer;

    @Setup
    public void grow() {
        network = DuplicationModel.DEFAULT.grow(70_000, 1);
    }

    @Benchmark
    public void perProtein3() {
        try (Predictor predictor = Predictor.of(network, "l3")) {
            answer = predictor.perProtein(3, Scope.everything(network.names())).pairs();
        }
    }

    @TearDown
    public void verify() {
        try (Network grown = network) {
            new RowOracle(grown, "l3").checkRanking(answer, true);
        }
    }
}
