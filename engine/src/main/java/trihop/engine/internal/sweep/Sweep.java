package trihop.engine.internal.sweep;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * Scores a region tile by tile, a task of one or more panels to a thread at a time. Hubs come first: they cost the most,
 * which balances the threads, and score the highest, which raises a consumer's floor early.
 *
 * @param scorers each fills every tile; the first is the one that ranks
 * @param cacheBytes the room for {@link ReverseHalves}; the panels are taken in bands whose halves fit
 */
public record Sweep(Network network, List<Scorer> scorers, Workers workers, long cacheBytes) {
    private static final long CACHE_BYTES = 256 << 20;
    /** Halves of up to this size are scratch on the heap, because closing a shared arena stops every thread. */
    private static final long HEAP_BYTES = 2 << 20;

    public Sweep(Network network, List<Scorer> scorers, Workers workers) {
        this(network, scorers, workers, CACHE_BYTES);
    }

    public Sweep(Network network, Scorer scorer, Workers workers) {
        this(network, List.of(scorer), workers);
    }

    /** Of the scorer that ranks. */
    public RankingRule rule() {
        return scorers.getFirst().rule();
    }

    /** Of the scorer that ranks. */
    public Bounds bounds() {
        return scorers.getFirst().bounds();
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
        Pass pass = new Pass(region);
        List<Function<Floors, Filler>> newFillers = new ArrayList<>();
        for (Scorer scorer : scorers) {
            newFillers.add(fillers(scorer, pass, newFillers.isEmpty()));
        }
        // A band reuses the workers of the bands before it.
        Queue<PanelWorker> made = new ConcurrentLinkedQueue<>();
        for (int first = 0, end; first < region.panelCount(); first = end) {
            end = endOfBand(pass, first);
            Queue<PanelWorker> idle = new ConcurrentLinkedQueue<>(made);
            sweepBand(pass, first, end, ordered, () -> {
                PanelWorker worker = idle.poll();
                if (worker == null) {
                    worker = newWorker(pass, newFillers, newConsumer.get());
                    made.add(worker);
                }
                return worker;
            });
        }
    }

    /** The floors are for the scorer that ranks, so only that one may prune. */
    private static Function<Floors, Filler> fillers(Scorer scorer, Pass pass, boolean ranks) {
        Function<Floors, Filler> pruning = ranks ? scorer.bounds().pruningFillers(pass) : null;
        if (pruning != null) {
            return pruning;
        }
        Supplier<Filler> exact = scorer.scores().against(pass);
        return floors -> exact.get();
    }

    private PanelWorker newWorker(Pass pass, List<Function<Floors, Filler>> newFillers, TileConsumer consumer) {
        List<Filler> fillers = new ArrayList<>();
        for (Function<Floors, Filler> newFiller : newFillers) {
            fillers.add(newFiller.apply(consumer));
        }
        return new PanelWorker(this, pass, fillers, consumer);
    }

    private void sweepBand(Pass pass, int first, int end, boolean ordered, Supplier<PanelWorker> panelWorkers) {
        long bytes = 0;
        for (int panel = first; panel < end; panel++) {
            bytes += reverseBytes(pass, panel);
        }
        try (Arena arena = bytes <= HEAP_BYTES
                ? null
                : workers.memory().reserve(bytes, "scoring in both directions", "use a method such as l3")) {
            for (ReverseHalves halves : pass.reversed) {
                halves.measureBand(first, end, network, workers, arena == null ? Sweep::onHeap : arena);
            }
            workers.run(
                    "Scoring",
                    Math.ceilDiv(end - first, pass.panelsPerTask),
                    ordered,
                    () -> panelWorkers.get().inBand(first, end));
        }
    }

    private static MemorySegment onHeap(long bytes, long alignment) {
        return MemorySegment.ofArray(new float[(int) (bytes / Float.BYTES)]);
    }

    /** A band has at least one panel, and with no reverse halves to keep it has them all. */
    private int endOfBand(Pass pass, int first) {
        int end = first + 1;
        for (long bytes = reverseBytes(pass, first); end < pass.region().panelCount(); end++) {
            bytes += reverseBytes(pass, end);
            if (bytes > cacheBytes) {
                break;
            }
        }
        return end;
    }

    private static long reverseBytes(Pass pass, int panel) {
        long bytes = 0;
        for (ReverseHalves halves : pass.reversed) {
            bytes += halves.bytes(panel);
        }
        return bytes;
    }
}
