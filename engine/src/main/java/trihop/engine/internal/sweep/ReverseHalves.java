package trihop.engine.internal.sweep;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.Arrays;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * A {@link DirectedMeasure} from the targets to the sources, for the band of panels that the sweep is in. It is measured with
 * the targets in the lanes, and kept as the tiles will need it, but without their empty lanes.
 */
public final class ReverseHalves {
    private final Region region;
    private final DirectedMeasure measure;
    private int firstPanel;
    /** For each panel of the band, its rows of the first quantity, then of the second, and so on. */
    private MemorySegment[] strips = {};

    ReverseHalves(Region region, DirectedMeasure measure) {
        this.region = region;
        this.measure = measure;
    }

    /** Copies one quantity, from each of the tile's targets to each of its sources. */
    public void read(Tile tile, int quantity, Panel to) {
        int lanes = lanes(tile.panel());
        MemorySegment.copy(
                strips[tile.panel() - firstPanel],
                JAVA_FLOAT,
                offset(tile.panel(), quantity, tile.firstRow()),
                to.cells,
                Panel.offset(0),
                tile.rowCount() * lanes);
        // The last row first, so that none is overwritten before it has moved.
        for (int row = tile.rowCount() - 1; lanes < LANES && row > 0; row--) {
            System.arraycopy(to.cells, Panel.offset(0) + row * lanes, to.cells, Panel.offset(row), lanes);
        }
    }

    long bytes(int panel) {
        return offset(panel, measure.quantityCount(), region.firstRow(panel));
    }

    void measureBand(int first, int end, Network network, Workers workers, SegmentAllocator memory) {
        firstPanel = first;
        strips = new MemorySegment[end - first];
        // On every thread, since touching fresh pages is slow.
        workers.run(
                "Allocating",
                strips.length,
                false,
                () -> strip -> strips[strip] = memory.allocate(bytes(first + strip), Float.BYTES));
        int[] sources =
                Arrays.copyOfRange(region.sources(), first * LANES, Math.min(region.sources().length, end * LANES));
        int[] targets = region.targets();
        int[] laterTargets = Arrays.copyOfRange(targets, Ascending.countBelow(targets, sources[0] + 1), targets.length);
        Supplier<DirectedMeasure.Measurer> measurers = measure.between(laterTargets, sources);
        workers.run(
                "Scoring in reverse",
                Math.ceilDiv(laterTargets.length, LANES),
                false,
                () -> new TransposingWorker(laterTargets, new Sources(network), measurers.get()));
    }

    private int lanes(int panel) {
        return Math.min(LANES, region.sources().length - panel * LANES);
    }

    private long offset(int panel, int quantity, int row) {
        long rows = (long) region.endRow(panel) - region.firstRow(panel);
        return (quantity * rows + row - region.firstRow(panel)) * lanes(panel) * Float.BYTES;
    }

    /** Measures from a panel of targets to each panel of sources in turn, and stores the transposed blocks. */
    private final class TransposingWorker implements Workers.Worker {
        private final int[] all;
        private final Sources targets;
        private final DirectedMeasure.Measurer measurer;
        private final Panel[] block = Panel.several(measure.quantityCount(), LANES);
        private final int[] sources = new int[LANES];
        private final int[] laneOfSource = new int[LANES];
        private final float[] transposed = new float[LANES * LANES];

        TransposingWorker(int[] all, Sources targets, DirectedMeasure.Measurer measurer) {
            this.all = all;
            this.targets = targets;
            this.measurer = measurer;
        }

        @Override
        public void run(int targetPanel) {
            int lowest = all[targetPanel * LANES];
            int highest = all[Math.min(all.length, (targetPanel + 1) * LANES) - 1];
            boolean begun = false;
            for (int panel = firstPanel; panel < firstPanel + strips.length; panel++) {
                int from = Ascending.firstFrom(region.rows(), region.firstRow(panel), region.endRow(panel), lowest);
                int to = Ascending.firstFrom(region.rows(), from, region.endRow(panel), highest + 1);
                if (from < to) {
                    if (!begun) {
                        targets.load(all, targetPanel);
                        measurer.begin(targets);
                        begun = true;
                    }
                    store(panel, from, to);
                }
            }
        }

        private void store(int panel, int from, int to) {
            int lanes = lanes(panel);
            int count = listSources(panel, from, to);
            measurer.measure(sources, 0, count, block);
            for (int quantity = 0; quantity < block.length; quantity++) {
                for (int row = from, lane = 0; row < to; row++) {
                    while (targets.protein(lane) != region.rows()[row]) {
                        lane++;
                    }
                    transposeLane(block[quantity].cells, Panel.offset(0) + lane, count, (row - from) * lanes);
                }
                MemorySegment.copy(
                        transposed,
                        0,
                        strips[panel - firstPanel],
                        JAVA_FLOAT,
                        offset(panel, quantity, from),
                        (to - from) * lanes);
            }
        }

        private int listSources(int panel, int from, int to) {
            int lanes = 0;
            for (int row = from; row < to; row++) {
                lanes |= region.mayWant(row);
            }
            int count = 0;
            for (int lane = 0; lane < lanes(panel); lane++) {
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
