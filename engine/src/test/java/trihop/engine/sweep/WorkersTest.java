package trihop.engine.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void commitsAndProgressComeInOrder() {
        List<Integer> committed = new ArrayList<>();
        List<Integer> reported = new ArrayList<>();
        new Workers(7, (stage, done, total) -> reported.add(done - 1)).run("", 500, true, () -> new Workers.Worker() {
            private int latest;

            @Override
            public void run(int task) {
                latest = task;
            }

            @Override
            public void commit() {
                committed.add(latest);
            }
        });
        assertThat(committed)
                .isEqualTo(IntStream.range(0, 500).boxed().toList())
                .isEqualTo(reported);
    }

    @Test
    void aFailureReleasesTheWorkersThatWaitForTheirTurn() {
        assertThatThrownBy(() -> Workers.of(4).run("", 100, true, () -> task -> {
                    if (task == 9) {
                        throw new IllegalStateException("nine");
                    }
                }))
                .hasMessage("nine");
    }

    @Test
    void anInterruptCancels() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Workers.of(2).run("", Integer.MAX_VALUE, false, () -> task -> {}))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
