package trihop.bench;

import java.util.concurrent.atomic.LongAdder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.method.Methods;

/** Every candidate pair scored, with nothing skipped and nothing selected. */
@State(Scope.Benchmark)
public class SweepBenchmark extends Tuned {
    @Param({"l3", "a3", "cn", "jc", "aa", "ra", "pa", "cra", "sim", "mps-t"})
    public String method;

    private final LongAdder pairs = new LongAdder();

    /** The scores of one protein against all before it, for checking. */
    private float[] probeScores;

    @Benchmark
    public void everyPair(NetworkState state) {

        pairs.reset();
        probeScores = new float[state.network.proteinCount()];
        try (Scorer scorer = Methods.named(method).prepare(state.network, state.workers)) {
            new Sweep(state.network, scorer, state.workers)
                    .run(CandidatePairs.all(probeScores.length, false), () -> this::tally);
        }
    }

    @TearDown(Level.Iteration)
    public void verify(NetworkState state) {
        RowOracle.require(pairs.sum() == state.network.unmappedPairCount(), "pairs were skipped");
        double[] expected = new RowOracle(state.network, method).scoresOf(probe());
        for (int source = 0; source < probe(); source++) {
            RowOracle.requireClose(probeScores[source], expected[source]);
        }
    }

    private int probe() {
        return probeScores.length / 2;
    }

    private void tally(Tile tile) {
        int count = 0;
        for (int row = 0; row < tile.rowCount(); row++) {
            count += Integer.bitCount(tile.wanted(row));
        }
        pairs.add(count);
        int row = probe() - tile.target(0);
        for (int rest = row >= 0 && row < tile.rowCount() ? tile.wanted(row) : 0; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            probeScores[tile.sources().protein(lane)] = tile.scores(0).get(row, lane);
        }
    }
}
