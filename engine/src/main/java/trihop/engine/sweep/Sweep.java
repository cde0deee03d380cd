package trihop.engine.sweep;

import static trihop.engine.kernel.Panel.LANES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import trihop.engine.network.Network;
import trihop.engine.sweep.Scorer.Filler;

/**
 * Scores a region tile by tile, a task of one or more panels to a thread at a time. Hubs come first: they cost the most, which balances the
 * threads, and score the highest, which raises a consumer's floor early.
 *
 * @param scorers each fills every tile; the first is the one that ranks
 */
public record Sweep(Network network, List<Scorer> scorers, Workers workers) {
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
        int panels = region.panelCount();
        if (panels == 0) {
            return;
        }
        List<Supplier<Filler>> newFillers = new ArrayList<>();
        for (Scorer scorer : scorers) {
            newFillers.add(scorer.against(region.targets()));
        }
        workers.run(
                "Scoring",
                Math.ceilDiv(panels, panelsPerTask()),
                ordered,
                () -> new PanelWorker(region, newFillers, newConsumer.get()));
    }

    private int panelsPerTask() {
        int most = 1;
        for (Scorer scorer : scorers) {
            most = Math.max(most, scorer.panelsPerTask());
        }
        return most;
    }

    private final class PanelWorker implements Workers.Worker {
        private final Region region;
        private final TileConsumer consumer;
        private final List<Filler> fillers = new ArrayList<>();
        private final Sources sources = new Sources(network);
        private final Tile tile;

        PanelWorker(Region region, List<Supplier<Filler>> newFillers, TileConsumer consumer) {
            this.region = region;
            this.consumer = consumer;
            for (Supplier<Filler> newFiller : newFillers) {
                fillers.add(newFiller.get());
            }
            tile = new Tile(sources, region, fillers.size());
        }

        @Override
        public void run(int task) {
            int firstPanel = task * panelsPerTask();
            int endPanel = Math.min(firstPanel + panelsPerTask(), region.panelCount());
            for (int i = 0; i < fillers.size(); i++) {
                fillers.get(i)
                        .beginTask(region, firstPanel, endPanel, i == 0 ? consumer.floor() : Float.NEGATIVE_INFINITY);
            }
            for (int panel = firstPanel; panel < endPanel; panel++) {
                sweepPanel(panel);
            }
        }

        private void sweepPanel(int panel) {
            int first = region.firstRow(panel);
            int end = region.endRow(panel);
            for (int row = first; row < end && mayReachFloor(panel, row); row += Tile.ROWS) {
                if (row == first) {
                    sources.load(region.sources(), panel);
                    for (Filler filler : fillers) {
                        filler.begin(sources);
                    }
                }
                tile.moveTo(region, panel, row, Math.min(Tile.ROWS, end - row));
                for (int i = 0; i < fillers.size(); i++) {
                    fillers.get(i).fill(tile, tile.scores(i));
                }
                consumer.accept(tile);
            }
        }

        private boolean mayReachFloor(int panel, int row) {
            return ranker().ceiling(region.sources()[panel * LANES], region.rows()[row]) >= consumer.floor();
        }

        @Override
        public void commit() {
            consumer.commit();
        }
    }
}
