package trihop.engine.internal.kernel;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The form in use for one family of kernels. Vector API code is very slow until C2 has compiled it, which takes longer than a
 * whole HuRI job. So a deferred choice starts on the plain loops, and swaps the vector form in once it is compiled.
 */
final class KernelChoice<K> {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
    private static final long NEVER = Long.MAX_VALUE;

    private final K plain;
    private final Supplier<@Nullable K> compile;
    private final long workToWait;
    private final AtomicLong plainWork = new AtomicLong();
    private volatile K current;
    private volatile long workToCompile;
    /** The attempt at compiling that threads may still wait for. */
    private volatile @Nullable CountDownLatch attempt;

    private KernelChoice(K plain, K first, Supplier<@Nullable K> compile, long workToCompile, long workToWait) {
        this.plain = plain;
        this.compile = compile;
        this.workToCompile = workToCompile;
        this.workToWait = workToWait;
        current = first;
    }

    /** The vector form from the start, if there is one. */
    static <K> KernelChoice<K> fixed(K plain, @Nullable K vector) {
        return new KernelChoice<>(plain, vector == null ? plain : vector, () -> null, NEVER, NEVER);
    }

    /**
     * @param compile returns the vector form once it is fast, or null if it did not get there; it is then asked again each time
     *     the plain work has doubled
     */
    static <K> KernelChoice<K> deferred(K plain, Supplier<@Nullable K> compile, long workToCompile, long workToWait) {
        return new KernelChoice<>(plain, plain, compile, workToCompile, workToWait);
    }

    K current() {
        CountDownLatch running = attempt;
        if (running != null && plainWork.get() > workToWait) {
            await(running);
        }
        return current;
    }

    boolean isVector() {
        return !current.equals(plain);
    }

    /** Counts work that the plain loops have done. */
    void count(long multiplyAdds) {
        if (plainWork.addAndGet(multiplyAdds) > workToCompile) {
            compileAhead();
        }
    }

    long plainWork() {
        return plainWork.get();
    }

    /** Counts work that is still to come, if it is enough to wait for the vector form. */
    void expect(long multiplyAdds) {
        if (plainWork.get() + multiplyAdds > workToWait) {
            count(multiplyAdds);
        }
    }

    /** Starts an attempt in the background, unless one is under way or none is needed. */
    synchronized void compileAhead() {
        long threshold = workToCompile;
        if (threshold == NEVER) {
            return;
        }
        workToCompile = NEVER;
        CountDownLatch ended = new CountDownLatch(1);
        attempt = ended;
        Warmup.THREAD.execute(() -> {
            try {
                K vector = compile.get();
                attempt = null;
                if (vector == null) {
                    workToCompile = Math.max(threshold, 2 * plainWork.get());
                } else {
                    current = vector;
                }
            } finally {
                ended.countDown();
            }
        });
    }

    /** A long job does better to leave the cores to the compiler. */
    private void await(CountDownLatch running) {
        try {
            if (!running.await(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                attempt = null;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
