package trihop.engine.internal.sweep;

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
 * @param cacheBytes the most room for {@link ReverseHalves}; the panels are taken in bands whose halves fit
 */
public record Sweep(Network network, List<Scorer> scorers, Workers workers, long cacheBytes) {
    public Sweep(Network network, List<Scorer> scorers, Workers workers) {
        this(network, scorers, workers, Bands.bytesFor(network));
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
        Bands bands = new Bands(pass, cacheBytes, workers.memory());
        try (BandMemory memory = new BandMemory(bands.floats, workers)) {
            for (int band = 0, first = 0; band < bands.ends.size(); first = bands.ends.getInt(band++)) {
                Queue<PanelWorker> idle = new ConcurrentLinkedQueue<>(made);
                sweepBand(pass, first, bands.ends.getInt(band), memory, ordered, () -> {
                    PanelWorker worker = idle.poll();
                    if (worker == null) {
                        worker = newWorker(pass, newFillers, newConsumer.get());
                        made.add(worker);
                    }
                    return worker;
                });
            }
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

    private void sweepBand(
            Pass pass, int first, int end, BandMemory memory, boolean ordered, Supplier<PanelWorker> panelWorkers) {
        long used = 0;
        for (ReverseHalves halves : pass.reversed) {
            used = halves.placeBand(first, end, memory, used);
            halves.measureBand(network, workers);
        }
        workers.run(
                "Scoring",
                Math.ceilDiv(end - first, pass.panelsPerTask),
                ordered,
                () -> panelWorkers.get().inBand(first, end));
    }
}
