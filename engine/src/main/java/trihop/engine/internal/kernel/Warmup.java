package trihop.engine.internal.kernel;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Runs small workloads on vector kernels until the JIT has compiled them. */
final class Warmup {
    /** One family at a time, in the order of need. The thread ends when it is idle. */
    static final Executor THREAD = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().name("trihop-warm-up").factory());

    private static final int MIN_PASSES = 10;
    /** After this many passes C2 has its profile, and more would only take the processor from it. */
    private static final int PROFILING_PASSES = 60;
    /** Hardware without vectors never gets there. Passes are counted, not seconds, since the process may be paused. */
    private static final int MAX_PASSES = 2000;

    private static final Duration PAUSE = Duration.ofMillis(3);
    /** Uncompiled vector code is many times slower than plain loops. Compiled, it may be no faster on so small a job. */
    private static final int TOLERATED_RATIO = 2;

    private Warmup() {}

    /** Returns whether the vector form became about as fast as the plain one on every workload. */
    static <K> boolean compiles(List<Consumer<K>> workloads, K plain, K vector) {
        long[] toBeat = new long[workloads.size()];
        Arrays.fill(toBeat, Long.MAX_VALUE);
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            boolean compiled = pass >= MIN_PASSES;
            for (int i = 0; i < toBeat.length; i++) {
                // Against the plain form's best time, since one pre-empted pass would hand over to uncompiled code.
                toBeat[i] = Math.min(toBeat[i], nanos(workloads.get(i), plain));
                compiled &= nanos(workloads.get(i), vector) < TOLERATED_RATIO * toBeat[i];
            }
            if (compiled) {
                return true;
            }
            if (pass > PROFILING_PASSES) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
        return false;
    }

    private static <K> long nanos(Consumer<K> workload, K kernels) {
        long start = System.nanoTime();
        workload.accept(kernels);
        return System.nanoTime() - start;
    }
}
