package trihop.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import trihop.engine.Predictor;
import trihop.engine.method.Methods;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;

/** The walks of rws from every protein, up to the standardised profiles. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 1)
public class WalkBenchmark extends Tuned {
    private Predictor predictor;

    @Benchmark
    public void profiles(NetworkState state) {
        predictor = new Predictor(state.network, List.of(Methods.named("rws")), state.workers);
    }

    /** Two leaves of one hub mirror each other, so they must correlate well, and equally with the hub. */
    @TearDown(Level.Invocation)
    public void verify(NetworkState state) {
        int[] leaves = IntStream.range(0, state.network.proteinCount())
                .mapToObj(hub -> Arrays.stream(state.network.neighbours(hub))
                        .filter(partner -> state.network.degree(partner) == 1)
                        .toArray())
                .filter(found -> found.length >= 2)
                .findFirst()
                .orElseThrow();
        int other = state.network.neighbours(leaves[0])[0];
        try (Predictor done = predictor) {
            PairTable scores = done.pairs(
                    new PairList().add(leaves[0], other).add(leaves[1], other).add(leaves[0], leaves[1]));
            RowOracle.requireClose(scores.score(0), scores.score(1));
            RowOracle.require(scores.score(0) > 0 && scores.score(2) > 0.5, "two leaves of one hub must be alike");
        }
    }
}
