package trihop.engine.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import trihop.engine.network.Network;

/**
 * Scores a region tile by tile, a task of one or more panels to a thread at a time. Hubs come first: they cost the most,
 * which balances the threads, and score the highest, which raises a consumer's floor early.
 *
 * @param scorers each fills every tile; the first is the one that ranks
 * @param cacheBytes the room for reverse {@link Halves}; the panels are taken in bands whose halves fit
 */
public record Sweep(Network network, List<Scorer> scorers, Workers workers, long cacheBytes) {
    private static final long CACHE_BYTES = 256 << 20;

    public Sweep(Network network, List<Scorer> scorers, Workers workers) {
        this(network, scorers, workers, CACHE_BYTES);
    }

    public Sweep(Network network, Scorer scorer, Workers workers) {
        this(network, List.of(scorer), workers);
    }

    public Scorer ranker() {
        return scorers.getFirst();
    }

    public void run(Region region, Supplier<TileConsumer> newConsumer) {
        run(region, false, newConsumer);
    }

    /** Also has the consumers commit their tasks in order. */
    public void runInOrder(Region region, Supplier<TileConsumer> newConsumer) {
        run(region, true, newConsumer);
    }

    private void run(Region region, boolean ordered, Supplier<TileConsumer> newConsumer) {
        if (region.panelCount() == 0) {
            return;
        }
        List<Supplier<Scorer.Filler>> newFillers = new ArrayList<>();
        for (Scorer scorer : scorers) {
            newFillers.add(scorer.against(region.targets()));
        }
        List<PanelWorker> made = new ArrayList<>();
        for (int first = 0, end; first < region.panelCount(); first = end) {
            end = endOfBand(region, first);
            Queue<PanelWorker> idle = new ConcurrentLinkedQueue<>(made);
            try (Band band = new Band(region, scorers, first, end)) {
                band.measureInReverse(network, workers);
                workers.run("Scoring", Math.ceilDiv(end - first, panelsPerTask()), ordered, () -> {
                    PanelWorker worker = idle.poll();
                    if (worker == null) {
                        worker = new PanelWorker(this, region, newFillers, newConsumer.get());
                        synchronized (made) {
                            made.add(worker);
                        }
                    }
                    return worker.in(band);
                });
            }
        }
    }

    int panelsPerTask() {
        int most = 1;
        for (Scorer scorer : scorers) {
            most = Math.max(most, scorer.panelsPerTask());
        }
        return most;
    }

    /** A band has at least one panel, and with no halves to keep it has them all. */
    private int endOfBand(Region region, int first) {
        int halves = 0;
        for (Scorer scorer : scorers) {
            halves += Band.halfCount(scorer);
        }
        int end = first + 1;
        for (long bytes = ReverseHalves.bytes(region, first, halves); end < region.panelCount(); end++) {
            bytes += ReverseHalves.bytes(region, end, halves);
            if (bytes > cacheBytes) {
                break;
            }
        }
        return end;
    }
}
