package trihop.engine.sweep;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static trihop.engine.kernel.Panel.LANES;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.function.Supplier;
import trihop.engine.kernel.Ascending;
import trihop.engine.kernel.Panel;
import trihop.engine.network.Network;

/**
 * The halves that run from the targets to the sources, for a band of a region's panels. They are measured with the
 * targets in the lanes, and kept off-heap as the tiles will need them.
 */
final class ReverseHalves implements AutoCloseable {
    private final Arena arena = Arena.ofShared();
    private final Region region;
    private final Halves halves;
    private final int firstPanel;

    /** For each panel, its rows of the first half, then of the second, and so on. */
    private final MemorySegment[] strips;

    ReverseHalves(Region region, Halves halves, int firstPanel, int endPanel) {
        this.region = region;
        this.halves = halves;
        this.firstPanel = firstPanel;
        strips = new MemorySegment[endPanel - firstPanel];
    }

    static long bytes(Region region, int panel, int halves) {
        return (long) Float.BYTES * LANES * halves * (region.endRow(panel) - region.firstRow(panel));
    }

    void measure(Network network, Workers workers) {
        // On every thread, since touching fresh pages is slow.
        workers.run(
                "Allocating",
                strips.length,
                false,
                () -> strip ->
                        strips[strip] = arena.allocate(bytes(region, firstPanel + strip, halves.count()), Float.BYTES));
        int[] sources = region.sources();
        Supplier<Halves.Gauge> gauges = halves.against(Arrays.copyOfRange(
                sources, firstPanel * LANES, Math.min(sources.length, (firstPanel + strips.length) * LANES)));
        workers.run(
                "Scoring in reverse",
                Math.ceilDiv(region.targets().length, LANES),
                false,
                () -> new Mirror(new Sources(network), gauges.get()));
    }

    void read(Tile tile, int half, Panel to) {
        MemorySegment.copy(
                strips[tile.panel() - firstPanel],
                JAVA_FLOAT,
                offset(tile.panel(), half, tile.firstRow()),
                to.cells,
                Panel.offset(0),
                tile.rowCount() * LANES);
    }

    private long offset(int panel, int half, int row) {
        return bytes(region, panel, half) + (long) Float.BYTES * LANES * (row - region.firstRow(panel));
    }

    @Override
    public void close() {
        arena.close();
    }

    /** Measures from a panel of targets to each panel of sources in turn, and stores the transposed blocks. */
    private final class Mirror implements Workers.Worker {
        private final Sources targets;
        private final Halves.Gauge gauge;
        private final Panel[] block = Panel.several(halves.count(), LANES);
        private final int[] sources = new int[LANES];
        private final int[] laneOfSource = new int[LANES];
        private final float[] transposed = new float[LANES * LANES];

        Mirror(Sources targets, Halves.Gauge gauge) {
            this.targets = targets;
            this.gauge = gauge;
        }

        @Override
        public void run(int targetPanel) {
            int[] all = region.targets();
            int lowest = all[targetPanel * LANES];
            int highest = all[Math.min(all.length, (targetPanel + 1) * LANES) - 1];
            boolean begun = false;
            for (int panel = firstPanel; panel < firstPanel + strips.length; panel++) {
                int from = Ascending.firstFrom(region.rows(), region.firstRow(panel), region.endRow(panel), lowest);
                int to = Ascending.firstFrom(region.rows(), from, region.endRow(panel), highest + 1);
                if (from < to) {
                    if (!begun) {
                        targets.load(all, targetPanel);
                        gauge.begin(targets);
                        begun = true;
                    }
                    store(panel, from, to);
                }
            }
        }

        private void store(int panel, int from, int to) {
            int count = listSources(panel, from, to);
            gauge.measure(sources, 0, count, block);
            for (int half = 0; half < block.length; half++) {
                for (int row = from, lane = 0; row < to; row++) {
                    while (targets.protein(lane) != region.rows()[row]) {
                        lane++;
                    }
                    transposeLane(block[half].cells, Panel.offset(0) + lane, count, (row - from) * LANES);
                }
                MemorySegment.copy(
                        transposed,
                        0,
                        strips[panel - firstPanel],
                        JAVA_FLOAT,
                        offset(panel, half, from),
                        (to - from) * LANES);
            }
        }

        private int listSources(int panel, int from, int to) {
            int lanes = 0;
            for (int row = from; row < to; row++) {
                lanes |= region.mayWant(row);
            }
            int count = 0;
            for (int lane = 0; lane < Math.min(LANES, region.sources().length - panel * LANES); lane++) {
                sources[count] = region.sources()[panel * LANES + lane];
                laneOfSource[count] = lane;
                count += lanes >>> lane & 1;
            }
            return count;
        }

        private void transposeLane(float[] cells, int first, int count, int to) {
            for (int i = 0; i < count; i++) {
                transposed[to + laneOfSource[i]] = cells[first + i * LANES];
            }
        }
    }
}
