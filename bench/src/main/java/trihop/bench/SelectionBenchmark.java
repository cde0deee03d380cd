package trihop.bench;

import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.Predictor;
import trihop.engine.method.Methods;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;

/** Ranked selections through the Java API, from a loaded network to the finished table. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
public class SelectionBenchmark extends Tuned {
    @Param({"l3", "a3", "cn", "jc", "aa", "ra", "pa", "cra", "sim", "mps-t", "katz", "gga", "rwr"})
    public String method;

    private PairTable answer;
    private boolean perProtein;

    @Benchmark
    public void top500(NetworkState state) {
        try (Predictor predictor = predictor(state)) {
            answer = predictor.top(500).pairs();
        }
    }

    @Benchmark
    public void perProtein20(NetworkState state) {
        selectPartners(state, Scope.everything(state.network.names()));
    }

    @Benchmark
    public void oneBait(NetworkState state) {
        String median = state.network.names().of(state.network.proteinCount() / 2);
        selectPartners(state, Scope.baits(state.network.names(), List.of(median)));
    }

    @TearDown(Level.Iteration)
    public void verify(NetworkState state) {
        RowOracle oracle = new RowOracle(state.network, method);
        if (answer.size() > 0) {
            oracle.checkRanking(answer, perProtein);
        } else {
            RowOracle.require(
                    Arrays.stream(oracle.scoresOf(state.network.proteinCount() / 2))
                                    .sum()
                            == 0,
                    "the ranking is empty");
        }
    }

    private void selectPartners(NetworkState state, Scope scope) {
        try (Predictor predictor = predictor(state)) {
            answer = predictor.perProtein(20, scope).pairs();
            perProtein = true;
        }
    }

    private Predictor predictor(NetworkState state) {
        return new Predictor(state.network, List.of(Methods.named(method)), state.workers);
    }
}
