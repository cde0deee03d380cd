package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.DenseKernels.DEPTH;
import static trihop.engine.internal.kernel.DenseKernels.ROWS;
import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.DenseKernels;
import trihop.engine.internal.kernel.Panel;

/**
 * One thread's dot products of the sources' rows in one matrix with the targets' in another, blocked as in BLIS. It
 * works on several panels at once, so that a piece of a target fetched from memory serves them all.
 */
public final class TileProduct {
    /** Enough panels at a time for the packing of the targets to cost about 3%. */
    public static final int PANELS = 8;

    /** The groups of rows in a band: its packed targets stay in the L2 cache, and a set of groups is an int. */
    private static final int GROUPS = 30;

    private final DenseMatrix ofSources;
    private final DenseMatrix ofTargets;
    private final float[][] targets = new float[GROUPS][ROWS * DEPTH];
    private final float[] piece = new float[DEPTH];
    private final List<Strip> strips = new ArrayList<>();
    private int firstPanel;

    public TileProduct(DenseMatrix ofSources, DenseMatrix ofTargets) {
        this.ofSources = ofSources;
        this.ofTargets = ofTargets;
    }

    /**
     * Computes everything that the tiles of these panels will need.
     *
     * @param cutoff tells which sums need not be finished
     */
    public void compute(PanelLayout layout, int first, int end, @Nullable Cutoff cutoff) {
        firstPanel = first;
        while (strips.size() < end - first) {
            strips.add(new Strip());
        }
        List<Strip> active = strips.subList(0, end - first);
        int firstRow = layout.firstRow(first);
        int endRow = layout.endRow(end - 1);
        for (int panel = first; panel < end; panel++) {
            active.get(panel - first).begin(layout, panel, firstRow);
        }
        for (int band = firstRow; band < endRow; band += GROUPS * ROWS) {
            multiplyBand(active, layout.rows(), band, endRow, cutoff);
        }
    }

    /** The products of a panel. */
    public float[] cells(int panel) {
        return strips.get(panel - firstPanel).products.cells;
    }

    /** Where in {@link #cells} one of the layout's rows starts. */
    public int offset(int panel, int row) {
        return Panel.offset(row - strips.get(panel - firstPanel).firstRow);
    }

    private void multiplyBand(List<Strip> active, int[] rows, int band, int endRow, @Nullable Cutoff cutoff) {
        int open = 0;
        for (Strip strip : active) {
            open |= strip.openBand(band);
        }
        for (int block = 0; block < ofSources.blocks() && open != 0; block++) {
            for (int rest = open; rest != 0; rest &= rest - 1) {
                int group = Integer.numberOfTrailingZeros(rest);
                packTargets(rows, band + group * ROWS, endRow, block, targets[group]);
            }
            open = 0;
            for (Strip strip : active) {
                open |= strip.multiply(rows, band, block, cutoff);
            }
        }
    }

    private void packTargets(int[] rows, int first, int endRow, int block, float[] packed) {
        int depth = ofTargets.depth(block);
        for (int i = 0; i < Math.min(ROWS, endRow - first); i++) {
            ofTargets.read(block, (long) rows[first + i] * depth, packed, i * DEPTH, depth);
        }
    }

    /** A panel's packed sources, and its products with the rows from {@code firstRow} to {@code endRow}. */
    private final class Strip {
        private final Panel[] sources = new Panel[ofSources.blocks()];
        private int[] proteins = {};
        private Panel products = new Panel(0);
        private int firstRow;
        private int endRow;

        /** The groups of the current band whose sums are still wanted. */
        private int openGroups;

        Strip() {
            Arrays.setAll(sources, block -> new Panel(DEPTH));
        }

        void begin(PanelLayout layout, int panel, int firstRowOfTask) {
            // The kernel takes whole groups of rows.
            firstRow = firstRowOfTask + (layout.firstRow(panel) - firstRowOfTask) / ROWS * ROWS;
            endRow = layout.endRow(panel);
            products = products.clearedWithRows(endRow - firstRow + ROWS);
            proteins = Arrays.copyOfRange(
                    layout.sources(), panel * LANES, Math.min(layout.sources().length, (panel + 1) * LANES));
            for (int block = 0; block < sources.length; block++) {
                int depth = ofSources.depth(block);
                for (int lane = 0; lane < proteins.length; lane++) {
                    ofSources.read(block, (long) proteins[lane] * depth, piece, 0, depth);
                    setLane(sources[block], lane, depth);
                }
            }
        }

        private void setLane(Panel packed, int lane, int depth) {
            for (int k = 0; k < depth; k++) {
                packed.cells[DenseKernels.packed(k, lane)] = piece[k];
            }
        }

        int openBand(int band) {
            openGroups = 0;
            for (int group = 0; group < GROUPS; group++) {
                int row = band + group * ROWS;
                openGroups |= row >= firstRow && row < endRow ? 1 << group : 0;
            }
            return openGroups;
        }

        /** Adds one block's terms, and returns the groups that stay open. */
        int multiply(int[] rows, int band, int block, @Nullable Cutoff cutoff) {
            DenseKernels kernels = DenseKernels.current();
            for (int rest = openGroups; rest != 0; rest &= rest - 1) {
                int group = Integer.numberOfTrailingZeros(rest);
                int row = band + group * ROWS;
                kernels.multiplyAdd(targets[group], sources[block], ofSources.depth(block), products, row - firstRow);
                if (cutoff != null && block + 1 < sources.length && isBelowCutoff(rows, row, block, cutoff)) {
                    openGroups &= ~(1 << group);
                }
            }
            return openGroups;
        }

        private boolean isBelowCutoff(int[] rows, int first, int block, Cutoff cutoff) {
            for (int row = first; row < Math.min(endRow, first + ROWS); row++) {
                if (cutoff.mayBeReached(products, row - firstRow, proteins, rows[row], block)) {
                    return false;
                }
            }
            return true;
        }
    }
}
