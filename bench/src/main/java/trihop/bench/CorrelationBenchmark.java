package trihop.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import trihop.engine.Predictor;
import trihop.engine.ProfileTable;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.sweep.Workers;

/** The 500 best correlations in a square table of random values, from the raw values on. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 1)
public class CorrelationBenchmark extends Tuned {
    @Param("2000")
    public int proteins;

    @Param("2")
    public int threads;

    private ProfileTable table;
    private PairTable answer;

    @Setup
    public void fill() {
        table = new ProfileTable(proteins);
        for (int protein = 0; protein < proteins; protein++) {
            table.add(Integer.toString(protein), profile(protein));
        }
    }

    @Benchmark
    public void dense() {
        try (Network network = table.network();
                Predictor predictor = new Predictor(network, List.of(table.pearson()), Workers.of(threads))) {
            answer = predictor.top(500).pairs();
        }
    }

    @TearDown(Level.Iteration)
    public void verify() {
        for (int row : new int[] {0, 250, 499}) {
            double[] x = profile(Integer.parseInt(answer.source(row)));
            double[] y = profile(Integer.parseInt(answer.target(row)));
            RowOracle.requireClose(
                    answer.score(row), covariance(x, y) / Math.sqrt(covariance(x, x) * covariance(y, y)));
        }
    }

    private double[] profile(int protein) {
        return new Random(protein).doubles(proteins).toArray();
    }

    private static double covariance(double[] x, double[] y) {
        return IntStream.range(0, x.length).mapToDouble(k -> x[k] * y[k]).sum()
                - Arrays.stream(x).sum() * Arrays.stream(y).sum() / x.length;
    }
}
