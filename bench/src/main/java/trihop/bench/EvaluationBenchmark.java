package trihop.bench;

import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.Predictor;
import trihop.engine.evaluate.Evaluation;
import trihop.engine.evaluate.Evaluator;
import trihop.engine.evaluate.Folds;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;

/** Ten folds of L3, from dealing the edges to the metrics. */
@State(Scope.Benchmark)
public class EvaluationBenchmark extends Tuned {
    private static final int K = 500;

    private Folds folds;
    private Evaluation answer;

    @Benchmark
    public void tenFolds(NetworkState state) {
        folds = Folds.dealt(state.network, 10, 1);
        answer = new Evaluator(K, Integer.MAX_VALUE, state.workers).evaluate(folds, List.of(Methods.named("l3")));
    }

    /** The first fold's precision must be that of the list itself, give or take a tie at its end. */
    @TearDown(Level.Iteration)
    public void verify(NetworkState state) {
        Network whole = state.network;
        try (Network training = whole.without(folds.heldOut(0), Ascending.upTo(whole.proteinCount()));
                Predictor predictor = Predictor.of(training, "l3")) {
            PairTable best = predictor.top(K).pairs();
            long hits = IntStream.range(0, best.size())
                    .filter(row -> whole.hasEdge(
                            whole.names().protein(best.sourceCodes()[row]),
                            whole.names().protein(best.targetCodes()[row])))
                    .count();
            RowOracle.require(
                    Math.abs(K * answer.results().getFirst().metrics().precisionAtK() - hits) <= 2,
                    "the precision is not the list's");
        }
    }
}
