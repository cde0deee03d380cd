package trihop.engine.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import trihop.engine.Graph;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;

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

    @Test
    @Timeout(60)
    void manyJobsRunOnTheSameFewThreads() {
        Workers workers = Workers.of(3);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        for (int job = 0; job < 200; job++) {
            Workers view = job % 2 == 0 ? workers.silent() : workers.withMemoryLimit(job);
            // Each task waits for the other two, so every job takes three threads.
            Phaser together = new Phaser(3);
            view.run("", 3, false, () -> task -> {
                threads.add(Thread.currentThread());
                together.arriveAndAwaitAdvance();
            });
        }
        // There are more than three only if the machine stalled for so long that idle threads ended.
        assertThat(threads).contains(Thread.currentThread()).hasSizeBetween(3, 9);
    }

    @Test
    @Timeout(60)
    void aJobEndsOnItsCallerWhileEveryHelperIsBusy() throws InterruptedException {
        Workers workers = Workers.of(2);
        Phaser step = new Phaser(3);
        Thread otherCaller = Thread.ofPlatform()
                .daemon()
                .start(() -> workers.run("", 2, false, () -> task -> {
                    step.arriveAndAwaitAdvance();
                    step.arriveAndAwaitAdvance();
                }));
        step.awaitAdvanceInterruptibly(step.arrive());
        Queue<Thread> threads = new ConcurrentLinkedQueue<>();
        workers.run("", 1000, true, () -> task -> threads.add(Thread.currentThread()));
        step.arrive();
        otherCaller.join();
        assertThat(threads).hasSize(1000).containsOnly(Thread.currentThread());
    }

    @Test
    @Timeout(60)
    void concurrentQueriesShareTheHelpersAndKeepTheirResults() throws Exception {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Workers shared = new Workers(3, (stage, done, total) -> threads.add(Thread.currentThread()));
        List<Method> methods = List.of(Methods.named("sim"), Methods.named("l3"));
        try (Network network = new Graph(Graph.Shape.HUBS, 300, false, false, 1).network();
                Predictor alone = new Predictor(network, methods, Workers.of(1));
                Predictor together = new Predictor(network, methods, shared);
                ExecutorService callers = Executors.newFixedThreadPool(4)) {
            CyclicBarrier start = new CyclicBarrier(4);
            List<Future<List<String>>> results = new ArrayList<>();
            for (int query = 0; query < 20; query++) {
                int count = 50 + query;
                results.add(callers.submit(() -> {
                    start.await(30, TimeUnit.SECONDS);
                    return best(together, count);
                }));
            }
            for (int query = 0; query < 20; query++) {
                assertThat(results.get(query).get()).isEqualTo(best(alone, 50 + query));
            }
        }
        // Four callers and two helpers, with the same allowance for a stall.
        assertThat(threads).hasSizeBetween(4, 12);
    }

    private static List<String> best(Predictor predictor, int count) {
        PairTable table = predictor.top(count).pairs();
        return IntStream.range(0, table.size())
                .mapToObj(row ->
                        table.source(row) + table.target(row) + " " + table.score(row) + " " + table.score(row, 1))
                .toList();
    }
}
