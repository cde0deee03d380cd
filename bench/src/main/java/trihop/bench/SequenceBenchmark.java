package trihop.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.network.Sequences;
import trihop.engine.select.PairTable;

/** The top 500 by mps-bt, from the sequences on. They are random, but for a run shared by each two consecutive proteins. */
@State(Scope.Benchmark)
public class SequenceBenchmark extends Tuned {
    private static final int RESIDUES = 500;

    private final Map<String, List<String>> residues = new HashMap<>();
    private PairTable answer;

    @Setup
    public void invent(NetworkState state) {
        for (int protein = 0; protein < state.network.proteinCount(); protein++) {
            residues.put(
                    state.network.names().of(protein),
                    List.of(random(protein / 2, 20) + "W".repeat(protein % 2) + random(-1 - protein, RESIDUES)));
        }
    }

    @Benchmark
    public void top500(NetworkState state) {
        Method method = Methods.named("mps-bt").with(Parameters.NONE.withSequences(new Sequences(residues)));
        try (Predictor predictor = new Predictor(state.network, List.of(method), state.workers)) {
            answer = predictor.top(500).pairs();
        }
    }

    /** With families of two, the sequence score is at most 2; any real network has such a pair. */
    @TearDown(Level.Iteration)
    public void verify(NetworkState state) {
        Network network = state.network;
        RowOracle oracle = new RowOracle(network, "mps-t");
        try (Predictor topological = Predictor.of(network, "mps-t")) {
            float largest = topological.top(1).pairs().score(0);
            for (int row = 0; row < answer.size(); row += 100) {
                int x = network.names().protein(answer.sourceCodes()[row]);
                int y = network.names().protein(answer.targetCodes()[row]);
                double bySequence = Math.max(reached(network, x, y), reached(network, y, x)) / 2.0;
                RowOracle.requireClose(answer.score(row), oracle.scoresOf(x)[y] / largest + bySequence);
            }
        }
    }

    /** How many of y's family bind one of x's. */
    private static long reached(Network network, int x, int y) {
        return family(network, y)
                .filter(z -> family(network, x).anyMatch(u -> network.hasEdge(u, z)))
                .count();
    }

    private static IntStream family(Network network, int x) {
        return IntStream.of(x, x ^ 1).filter(member -> member < network.proteinCount());
    }

    private static String random(int seed, int length) {
        return new String(new SplittableRandom(seed).ints(length, 'A', 'W').toArray(), 0, length);
    }
}
