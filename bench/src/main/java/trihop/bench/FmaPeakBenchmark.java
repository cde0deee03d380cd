package trihop.bench;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The peak of one core: fused multiply-adds that never leave the registers. An operation is a million FLOP. */
@State(Scope.Benchmark)
public class FmaPeakBenchmark extends Tuned {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int CHAINS = 10;
    private static final int MILLION_FLOP = 8;
    private static final int STEPS = MILLION_FLOP * 1_000_000 / (2 * CHAINS * FLOATS.length());

    private final float[] lanes = new float[FLOATS.length()];
    float one = 1;

    @Benchmark
    @OperationsPerInvocation(MILLION_FLOP)
    public void registers() {
        FloatVector x = FloatVector.broadcast(FLOATS, one);
        // Different starts keep the compiler from merging the chains.
        FloatVector s0 = x, s1 = x.add(1), s2 = x.add(2), s3 = x.add(3), s4 = x.add(4);
        FloatVector s5 = x.add(5), s6 = x.add(6), s7 = x.add(7), s8 = x.add(8), s9 = x.add(9);
        for (int step = 0; step < STEPS; step++) {
            s0 = x.fma(x, s0);
            s1 = x.fma(x, s1);
            s2 = x.fma(x, s2);
            s3 = x.fma(x, s3);
            s4 = x.fma(x, s4);
            s5 = x.fma(x, s5);
            s6 = x.fma(x, s6);
            s7 = x.fma(x, s7);
            s8 = x.fma(x, s8);
            s9 = x.fma(x, s9);
        }
        s0.add(s1)
                .add(s2)
                .add(s3)
                .add(s4)
                .add(s5)
                .add(s6)
                .add(s7)
                .add(s8)
                .add(s9)
                .intoArray(lanes, 0);
        RowOracle.requireClose(lanes[0], CHAINS * STEPS + 55);
    }
}
