package trihop.engine.internal.sweep;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * A {@link DirectedMeasure} from the targets to the sources, for the band of panels that the sweep is in. It is measured with
 * the targets in the lanes, and kept as the tiles will need it, but only in the lanes that the region may want.
 */
public final class ReverseHalves {
    /** For each cell of a square block, where it is in the transposed panel. */
    private static final int[] TRANSPOSED = IntStream.range(0, LANES * LANES)
            .map(cell -> Panel.offset(cell % LANES) + cell / LANES)
            .toArray();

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
        int panel = tile.panel();
        int end = tile.firstRow() + tile.rowCount();
        int cells = (int) (region.cellsBefore(panel, end) - region.cellsBefore(panel, tile.firstRow()));
        MemorySegment.copy(
                strips[panel - firstPanel],
                JAVA_FLOAT,
                offset(panel, quantity, tile.firstRow()),
                to.cells,
                Panel.offset(0),
                cells);
        // The last cell first, so that none is overwritten before it has moved.
        for (int row = tile.rowCount() - 1; row >= 0 && cells < (row + 1) * LANES; row--) {
            cells = spread(to.cells, cells, Panel.offset(row), lanes(panel, tile.firstRow() + row));
        }
    }

    /** Moves the last of the packed cells to these lanes of a row, and returns how many are left. */
    private static int spread(float[] cells, int packed, int first, int lanes) {
        int left = packed;
        for (int rest = lanes; rest != 0; rest ^= Integer.highestOneBit(rest)) {
            cells[first + LANES - 1 - Integer.numberOfLeadingZeros(rest)] = cells[Panel.offset(0) + --left];
        }
        return left;
    }

    long bytes(int panel) {
        return offset(panel, measure.quantityCount(), region.firstRow(panel));
    }

    void measureBand(int first, int end, Network network, Workers workers, SegmentAllocator memory) {
        firstPanel = first;
        strips = new MemorySegment[end - first];
        // On every thread, since touching fresh pages is slow.
        workers.run(
                "Preparing",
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

    /** Those that are kept of a row. */
    private int lanes(int panel, int row) {
        return region.mayWant(row) & (-1 >>> (LANES - region.laneCount(panel)));
    }

    private long offset(int panel, int quantity, int row) {
        return (quantity * region.cellsBefore(panel, region.endRow(panel)) + region.cellsBefore(panel, row))
                * Float.BYTES;
    }

    /** Measures from a panel of targets to each panel of sources in turn, and stores the transposed blocks. */
    private final class TransposingWorker implements Workers.Worker {
        private final int[] all;
        private final Sources targets;
        private final DirectedMeasure.Measurer measurer;
        private final Panel[] block = Panel.several(measure.quantityCount(), LANES);
        private final int[] sources = new int[LANES];
        /** For each cell that is kept of a block, where the measurer leaves it. */
        private final int[] origins = new int[LANES * LANES];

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
            int anyLanes = 0;
            for (int row = from; row < to; row++) {
                anyLanes |= lanes(panel, row);
            }
            int count = 0;
            for (int rest = anyLanes; rest != 0; rest &= rest - 1) {
                sources[count++] = region.sources()[panel * LANES + Integer.numberOfTrailingZeros(rest)];
            }
            measurer.measure(sources, 0, count, block);
            // A whole block is the usual case, and its origins never change.
            boolean whole = region.cellsBefore(panel, to) - region.cellsBefore(panel, from) == origins.length;
            int cells = whole ? origins.length : findOrigins(panel, from, to, anyLanes);
            for (int quantity = 0; quantity < block.length; quantity++) {
                pick(block[quantity].cells, whole ? TRANSPOSED : origins, cells, transposed);
                MemorySegment.copy(
                        transposed, 0, strips[panel - firstPanel], JAVA_FLOAT, offset(panel, quantity, from), cells);
            }
        }

        /** Returns how many cells are kept. */
        private int findOrigins(int panel, int from, int to, int measuredLanes) {
            int cells = 0;
            for (int row = from, targetLane = 0; row < to; row++) {
                while (targets.protein(targetLane) != region.rows()[row]) {
                    targetLane++;
                }
                for (int rest = lanes(panel, row); rest != 0; rest &= rest - 1) {
                    origins[cells++] = Panel.offset(Integer.bitCount(measuredLanes & (Integer.lowestOneBit(rest) - 1)))
                            + targetLane;
                }
            }
            return cells;
        }

        private static void pick(float[] from, int[] places, int count, float[] to) {
            for (int i = 0; i < count; i++) {
                to[i] = from[places[i]];
            }
        }
    }
}
