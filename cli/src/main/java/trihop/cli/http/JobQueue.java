package trihop.cli.http;

import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Progress;

/** Limits how many jobs run and wait, and knows the progress of those that their clients have named. */
public final class JobQueue {
    static final int MAX_RUNNING = 16;
    static final int MAX_WAITING = 48;

    private final Semaphore admitted = new Semaphore(MAX_RUNNING + MAX_WAITING);
    private final Semaphore runningSlots = new Semaphore(MAX_RUNNING, true);
    private final Map<String, Place> named = new ConcurrentHashMap<>();

    /** A job's place, from before it waits until it ends. */
    public final class Place implements Progress, AutoCloseable {
        private final @Nullable String name;
        private volatile Map<String, Object> progress = Map.of("stage", "Waiting", "done", 0, "total", 1);
        private boolean running;

        private Place(@Nullable String name) {
            this.name = name;
        }

        /** Returns at once if it is running already. */
        public void awaitTurn() {
            if (running) {
                return;
            }
            try {
                runningSlots.acquire();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
            running = true;
            report("Starting", 0, 1);
        }

        /** Lets another job run while this one waits for something else. */
        public void giveUpTurn() {
            runningSlots.release(running ? 1 : 0);
            running = false;
            report("Waiting", 0, 1);
        }

        @Override
        public void report(String stage, int done, int total) {
            progress = Map.of("stage", stage, "done", done, "total", total);
        }

        @Override
        public void close() {
            if (name != null) {
                named.remove(name, this);
            }
            giveUpTurn();
            admitted.release();
        }
    }

    /** It refuses at once if the queue is full. */
    public Place enter(@Nullable String name) {
        if (!admitted.tryAcquire()) {
            throw new HttpRefusal(
                    HttpStatus.SERVICE_UNAVAILABLE_503,
                    MAX_RUNNING + " jobs are running and " + MAX_WAITING + " are waiting; try again later");
        }
        Place place = new Place(name);
        if (name != null) {
            named.put(name, place);
        }
        return place;
    }

    public Map<String, Object> progress(String name) {
        Place place = named.get(name);
        if (place == null) {
            throw new HttpRefusal(HttpStatus.NOT_FOUND_404, "no job of that name is under way");
        }
        return place.progress;
    }

    public boolean isEmpty() {
        return admitted.availablePermits() == MAX_RUNNING + MAX_WAITING;
    }
}
