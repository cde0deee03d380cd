package trihop.bench;

import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.Predictor;
import trihop.engine.evaluate.Folds;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.method.Methods;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;

/** The top 500 by the methods that fit a model to the network, the fitting included. */
@State(Scope.Benchmark)
public class ModelBenchmark extends Tuned {
    @Param({"learned", "ease", "nnmf", "sbm"})
    public String method;

    private PairList heldOut;
    private Network training;
    private PairTable answer;

    @Setup
    public void holdOut(NetworkState state) {
        heldOut = Folds.dealt(state.network, 10, 1).heldOut(0);
        training = state.network.without(heldOut, Ascending.upTo(state.network.proteinCount()));
    }

    @Benchmark
    public void top500(NetworkState state) {
        try (Predictor predictor = new Predictor(training, List.of(Methods.named(method)), state.workers)) {
            answer = predictor.top(500).pairs();
        }
    }

    /** A fitted model has no cheap oracle, but it must find held-out edges far more often than chance would. */
    @TearDown(Level.Iteration)
    public void verify(NetworkState state) {
        Names names = state.network.names();
        long hits = IntStream.range(0, answer.size())
                .filter(row -> state.network.hasEdge(
                        names.protein(answer.sourceCodes()[row]), names.protein(answer.targetCodes()[row])))
                .count();
        double byChance = (double) answer.size() * heldOut.size() / training.unmappedPairCount();

        RowOracle.require(hits > 50 * byChance, "the list is little better than chance");
    }

    @TearDown
    public void close() {
        training.close();
    }
}
