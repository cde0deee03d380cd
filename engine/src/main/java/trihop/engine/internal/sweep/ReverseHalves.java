package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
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
    /** For each panel of the band, where its floats start: its rows of the first quantity, then of the second, and so on. */
    private long[] strips = {};

    private @Nullable BandMemory memory;

    ReverseHalves(Region region, DirectedMeasure measure) {
        this.region = region;
        this.measure = measure;
    }

    /** Copies one quantity, from each of the tile's targets to each of its sources. */
    public void read(Tile tile, int quantity, Panel to) {
        int panel = tile.panel();
        int end = tile.firstRow() + tile.rowCount();
        int cells = (int) (region.cellsBefore(panel, end) - region.cellsBefore(panel, tile.firstRow()));
        Objects.requireNonNull(memory).read(place(panel, quantity, tile.firstRow()), to.cells, Panel.offset(0), cells);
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

    int quantityCount() {
        return measure.quantityCount();
    }

    long floats(int panel) {
        return measure.quantityCount() * region.cellsBefore(panel, region.endRow(panel));
    }

    /** Gives a band of panels its place in the memory, after the floats that are {@code used}. Returns how many are used then. */
    long placeBand(int first, int end, BandMemory bandMemory, long used) {
        memory = bandMemory;
        firstPanel = first;
        strips = new long[end - first];
        for (int panel = first; panel < end; panel++) {
            strips[panel - first] = used;
            used += floats(panel);
        }
        return used;
    }

    void measureBand(Network network, Workers workers) {
        int end = firstPanel + strips.length;
        int[] sources = Arrays.copyOfRange(
                region.sources(), firstPanel * LANES, Math.min(region.sources().length, end * LANES));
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

    private long place(int panel, int quantity, int row) {
        return strips[panel - firstPanel]
                + quantity * region.cellsBefore(panel, region.endRow(panel))
                + region.cellsBefore(panel, row);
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
                Objects.requireNonNull(memory).write(place(panel, quantity, from), transposed, cells);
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
