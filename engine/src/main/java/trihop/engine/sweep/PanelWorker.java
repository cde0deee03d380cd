package trihop.engine.sweep;

import static trihop.engine.kernel.Panel.LANES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One thread's part in a sweep: its fillers, its tile and its consumer. */
final class PanelWorker {
    private final Region region;
    private final Scorer ranker;
    private final int panelsPerTask;
    private final TileConsumer consumer;
    private final List<Scorer.Filler> fillers = new ArrayList<>();
    private final Sources sources;
    private final Tile tile;

    PanelWorker(Sweep sweep, Region region, List<Supplier<Scorer.Filler>> newFillers, TileConsumer consumer) {
        this.region = region;
        this.consumer = consumer;
        ranker = sweep.ranker();
        panelsPerTask = sweep.panelsPerTask();
        for (Supplier<Scorer.Filler> newFiller : newFillers) {
            fillers.add(newFiller.get());
        }
        sources = new Sources(sweep.network(), region.excludedPairs());
        tile = new Tile(sources, region, fillers.size());
    }

    Workers.Worker in(Band band) {
        return new Workers.Worker() {
            @Override
            public void run(int task) {
                int firstPanel = band.firstPanel + task * panelsPerTask;
                sweepTask(band, firstPanel, Math.min(firstPanel + panelsPerTask, band.endPanel));
            }

            @Override
            public void commit() {
                consumer.commit();
            }
        };
    }

    private void sweepTask(Band band, int firstPanel, int endPanel) {
        for (int i = 0; i < fillers.size(); i++) {
            fillers.get(i).beginTask(region, firstPanel, endPanel, i == 0 ? consumer : Floors.NONE);
        }
        for (int panel = firstPanel; panel < endPanel; panel++) {
            sweepPanel(band, panel);
        }
    }

    private void sweepPanel(Band band, int panel) {
        int first = region.firstRow(panel);
        int end = region.endRow(panel);
        for (int row = first; row < end && mayReachFloor(panel, row); row += Tile.ROWS) {
            if (row == first) {
                sources.load(region.sources(), panel);
                for (Scorer.Filler filler : fillers) {
                    filler.begin(sources);
                }
            }
            tile.moveTo(region, panel, row, Math.min(Tile.ROWS, end - row));
            for (int i = 0; i < fillers.size(); i++) {
                tile.reversed = band.reversedFor(i);
                fillers.get(i).fill(tile, tile.scores(i));
            }
            consumer.accept(tile);
        }
    }

    private boolean mayReachFloor(int panel, int row) {
        int source = region.sources()[panel * LANES];
        int target = region.rows()[row];
        return (region.mayHoldEdges() ? ranker.ceiling(source, target) : ranker.unmappedCeiling(source, target))
                >= consumer.floor();
    }
}
