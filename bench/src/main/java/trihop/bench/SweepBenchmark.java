package trihop.bench;

import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.method.Methods;
import trihop.engine.sweep.Candidates;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Tile;

/** Every candidate pair scored by L3, with nothing skipped and nothing selected. */
@State(Scope.Benchmark)
public class SweepBenchmark extends Tuned {
    private final LongAdder pairs = new LongAdder();

    /** The scores of one protein against all before it, for checking. */
    private float[] probeScores;

    @Benchmark
    public void l3(NetworkState state) {
        int[] proteins = IntStream.range(0, state.network.proteinCount()).toArray();
        pairs.reset();
        probeScores = new float[proteins.length];
        try (Scorer scorer = Methods.named("l3").prepare(state.network, state.workers)) {
            new Sweep(state.network, List.of(scorer), state.workers)
                    .run(new Candidates(proteins, proteins, false), () -> this::tally);
        }
    }

    @TearDown(Level.Iteration)
    public void verify(NetworkState state) {
        PathOracle.require(pairs.sum() == state.network.unmappedPairCount(), "pairs were skipped");
        double[] expected = new PathOracle(state.network, "l3").scoresOf(probe());
        for (int source = 0; source < probe(); source++) {
            PathOracle.requireClose(probeScores[source], expected[source]);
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
