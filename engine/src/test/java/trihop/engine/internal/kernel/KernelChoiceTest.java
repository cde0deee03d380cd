package trihop.engine.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30)
class KernelChoiceTest {
    private static final String PLAIN = "plain";
    private static final String VECTOR = "vector";
    private static final long WORK_TO_COMPILE = 100;
    private static final long WORK_TO_WAIT = 1000;

    private final AtomicInteger attempts = new AtomicInteger();
    /** What a slow attempt gives, once the test lets it end. */
    private final CompletableFuture<String> outcome = new CompletableFuture<>();

    @AfterEach
    void freeTheWarmupThread() {
        outcome.complete(null);
    }

    @Test
    void theVectorFormIsSwappedInAfterTheThreshold() {
        KernelChoice<String> choice = succeedingAtAttempt(1);
        count(choice, WORK_TO_COMPILE);
        assertThat(choice.current()).isEqualTo(PLAIN);
        assertThat(choice.isVector()).isFalse();
        count(choice, 1);
        assertThat(choice.current()).isEqualTo(VECTOR);
        assertThat(choice.isVector()).isTrue();
        count(choice, 1_000_000);
        assertThat(attempts).hasValue(1);
    }

    @Test
    void aFailedAttemptIsRepeatedEachTimeTheWorkHasDoubled() {
        KernelChoice<String> choice = succeedingAtAttempt(3);
        count(choice, 150);
        count(choice, 150);
        assertThat(attempts).as("at 300").hasValue(1);
        count(choice, 1);
        count(choice, 301);
        assertThat(attempts).as("at 602").hasValue(2);
        assertThat(choice.current()).isEqualTo(PLAIN);
        count(choice, 1);
        assertThat(choice.current()).isEqualTo(VECTOR);
    }

    @Test
    void anAttemptAheadOfTheWorkLeavesTheThresholdIfItFails() {
        KernelChoice<String> choice = succeedingAtAttempt(2);
        choice.compileAhead();
        awaitAttempts();
        count(choice, WORK_TO_COMPILE);
        assertThat(attempts).hasValue(1);
        count(choice, 1);
        assertThat(choice.current()).isEqualTo(VECTOR);
    }

    @Test
    void expectedWorkCountsOnlyIfItIsEnoughToWaitFor() {
        KernelChoice<String> choice = succeedingAtAttempt(1);
        count(choice, 50);
        choice.expect(WORK_TO_WAIT - 50);
        awaitAttempts();
        assertThat(attempts).hasValue(0);
        choice.expect(WORK_TO_WAIT - 49);
        awaitAttempts();
        assertThat(choice.current()).isEqualTo(VECTOR);
    }

    @Test
    void aShortJobDoesNotWaitForTheCompiler() {
        KernelChoice<String> choice = slowAfter(WORK_TO_WAIT);
        assertThat(waits(Thread.ofPlatform().start(choice::current))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"vector,vector", ",plain"})
    void aLongJobWaitsUntilTheAttemptEnds(String compiled, String expected) throws Exception {
        FutureTask<String> caller = new FutureTask<>(slowAfter(WORK_TO_WAIT + 1)::current);
        assertThat(waits(Thread.ofPlatform().start(caller))).isTrue();
        outcome.complete(compiled);
        awaitAttempts();
        // A caller that nobody released would leave by itself only after two seconds.
        assertThat(caller.get(1500, TimeUnit.MILLISECONDS)).isEqualTo(expected);
    }

    @Test
    @Tag("slow")
    void aLongJobWaitsOnlyOnceForAnAttemptThatDragsOn() {
        KernelChoice<String> choice = slowAfter(WORK_TO_WAIT + 1);
        assertThat(choice.current()).isEqualTo(PLAIN);
        assertThat(waits(Thread.ofPlatform().start(choice::current))).isFalse();
        outcome.complete(VECTOR);
        awaitAttempts();
        assertThat(choice.current()).isEqualTo(VECTOR);
    }

    /** The suite runs at each setting of the property. */
    @Test
    void aLibraryUserGetsTheVectorFormsFromTheStart() {
        int bits = "off".equals(System.getProperty(VectorModule.PROPERTY)) ? 0 : Width.BITS;
        assertThat(KernelFamilies.widths().values()).containsOnly(bits);
    }

    private KernelChoice<String> succeedingAtAttempt(int number) {
        return KernelChoice.deferred(
                PLAIN, () -> attempts.incrementAndGet() == number ? VECTOR : null, WORK_TO_COMPILE, WORK_TO_WAIT);
    }

    /** A choice that has done this much work, and whose attempt lasts until there is an outcome. */
    private KernelChoice<String> slowAfter(long work) {
        KernelChoice<String> choice = KernelChoice.deferred(PLAIN, outcome::join, WORK_TO_COMPILE, WORK_TO_WAIT);
        choice.count(work);
        return choice;
    }

    private static void count(KernelChoice<String> choice, long work) {
        choice.count(work);
        awaitAttempts();
    }

    /** The warm-up thread takes its tasks in order. */
    private static void awaitAttempts() {
        CompletableFuture.runAsync(() -> {}, Warmup.THREAD).join();
    }

    /** Whether a thread comes to wait before it ends. */
    private static boolean waits(Thread thread) {
        while (thread.isAlive()) {
            if (thread.getState() == Thread.State.TIMED_WAITING) {
                return true;
            }
            Thread.onSpinWait();
        }
        return false;
    }
}
