package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.List;
import trihop.engine.sweep.Workers;

/** One thread's part in a sweep: its fillers, its tile and its consumer. */
final class PanelWorker {
    private final Region region;
    private final int panelsPerTask;
    private final Bounds.Ceiling ceiling;
    private final FillerGroup fillers;
    private final TileConsumer consumer;
    private final Sources sources;
    private final Tile tile;

    PanelWorker(Sweep sweep, Pass pass, List<Filler> fillers, TileConsumer consumer) {
        this.fillers = new FillerGroup(fillers);
        this.consumer = consumer;
        region = pass.region();
        panelsPerTask = pass.panelsPerTask;
        ceiling = sweep.bounds().ceiling(region.mayHoldEdges());
        sources = new Sources(sweep.network(), region.excludedPairs());
        tile = new Tile(sources, region, this.fillers.panels);
    }

    /** A worker for the tasks of one band of panels. */
    Workers.Worker inBand(int first, int end) {
        return new Workers.Worker() {
            @Override
            public void run(int task) {
                int firstPanel = first + task * panelsPerTask;
                sweepTask(firstPanel, Math.min(firstPanel + panelsPerTask, end));
            }

            // Later panels have fewer rows, and a ceiling may skip them altogether.
            @Override
            public boolean hasEvenTasks() {
                return false;
            }

            @Override
            public void commit() {
                consumer.commit();
            }
        };
    }

    private void sweepTask(int firstPanel, int endPanel) {
        fillers.beginTask(firstPanel, endPanel);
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
                fillers.begin(sources);
            }
            tile.moveTo(region, panel, row, Math.min(Tile.ROWS, end - row));
            fillers.extract(tile);
            consumer.accept(tile);
        }
    }

    private boolean mayReachFloor(int panel, int row) {
        return ceiling.from(region.sources()[panel * LANES], region.rows()[row]) >= consumer.floor();
    }
}
