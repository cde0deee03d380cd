package trihop.engine.kernel;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Chooses between the plain and the vector form of one family of kernels. Vector API code crawls until C2 has compiled
 * it, which takes longer than a whole HuRI job. So work starts on the plain loops; once there is enough of it, a
 * background thread rehearses the vector kernels and swaps them in once they are compiled.
 */
final class KernelChoice<K> {
    /** About as many multiply-adds as the plain loops do in the time that the rehearsal takes. */
    private static final long WORTH_COMPILING = 500_000_000;

    /** On hardware without vectors they never get there. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** After this many passes C2 has its profile, and more would only take the processor from it. */
    private static final int PROFILING_PASSES = 60;

    private static final int MIN_PASSES = 10;

    /** Uncompiled vector code is many times slower than plain loops, whereas on a toy job compiled code may only draw. */
    private static final int HANDICAP = 2;

    private static final Duration PAUSE = Duration.ofMillis(3);

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

    /** One at a time, in the order of need. The thread ends when it is idle. */
    private static final Executor REHEARSALS = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().name("trihop-warm-up").factory());

    private final CountDownLatch rehearsed = new CountDownLatch(1);
    private volatile boolean worthAwaiting;
    private final Class<K> family;
    private final Supplier<List<Consumer<K>>> drills;
    private final AtomicBoolean settled = new AtomicBoolean(!VectorModule.isAutomatic());
    private final AtomicLong plainWork = new AtomicLong();
    private volatile K current;

    /** @param drills a toy job for each kernel that takes every branch, so that the compiled code stays valid */
    KernelChoice(Class<K> family, K plain, Supplier<List<Consumer<K>>> drills) {
        this.family = family;
        this.drills = drills;
        current = VectorModule.isForced() && VectorModule.load() ? VectorModule.kernels(family) : plain;
    }

    K current() {
        if (worthAwaiting) {
            awaitRehearsal();
        }
        return current;
    }

    /** Counts work that the plain loops have done. */
    void count(long multiplyAdds) {
        if (!settled.get() && plainWork.addAndGet(multiplyAdds) > WORTH_COMPILING) {
            warmUp();
        }
    }

    /** Announces work. If there is much, the threads wait for the compiler and do not compete with it. */
    void expect(long multiplyAdds) {
        if (multiplyAdds > 4 * WORTH_COMPILING && !settled.get()) {
            worthAwaiting = true;
        }
        count(multiplyAdds);
    }

    void warmUp() {
        if (settled.compareAndSet(false, true)) {
            REHEARSALS.execute(() -> {
                try {
                    if (VectorModule.load()) {
                        rehearse(VectorModule.kernels(family));
                    }
                } finally {
                    rehearsed.countDown();
                }
            });
        }
    }

    private void awaitRehearsal() {
        try {
            if (rehearsed.getCount() == 0 || !rehearsed.await(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                worthAwaiting = false;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void rehearse(K vector) {
        List<Consumer<K>> all = drills.get();
        long[] toBeat = new long[all.size()];
        Arrays.fill(toBeat, Long.MAX_VALUE);
        long start = System.nanoTime();
        for (int pass = 0; System.nanoTime() - start < PATIENCE.toNanos(); pass++) {
            boolean compiled = pass >= MIN_PASSES;
            for (int i = 0; i < all.size(); i++) {
                // Against the plain form's best time, since one pre-empted pass would hand over to uncompiled code.
                toBeat[i] = Math.min(toBeat[i], nanos(all.get(i), current));
                compiled &= nanos(all.get(i), vector) < HANDICAP * toBeat[i];
            }
            if (compiled) {
                current = vector;
                return;
            }
            if (pass > PROFILING_PASSES) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    private long nanos(Consumer<K> drill, K kernels) {
        long start = System.nanoTime();
        drill.accept(kernels);
        return System.nanoTime() - start;
    }
}
