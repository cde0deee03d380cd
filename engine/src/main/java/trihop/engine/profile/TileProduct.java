package trihop.engine.profile;

import static trihop.engine.kernel.DenseKernels.DEPTH;
import static trihop.engine.kernel.DenseKernels.ROWS;
import static trihop.engine.kernel.Panel.LANES;

import java.util.Arrays;
import trihop.engine.kernel.DenseKernels;
import trihop.engine.kernel.Panel;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Tile;

/**
 * One thread's dot products of the sources' profiles in one matrix with the targets' in another, blocked as in BLIS. It
 * works on several panels at once, so that a piece of a target fetched from memory serves them all.
 */
final class TileProduct {
    private final ProfileMatrix ofSources;
    private final ProfileMatrix ofTargets;
    private final float[] targets = new float[ROWS * DEPTH];
    private final float[] piece = new float[DEPTH];

    // For each panel of the task: its packed sources, its products, and the region's rows that those cover.
    private Panel[] sources = {};
    private Panel[] products = {};
    private int[] firstRows = {};
    private int[] endRows = {};
    private int firstPanel;

    TileProduct(ProfileMatrix ofSources, ProfileMatrix ofTargets) {
        this.ofSources = ofSources;
        this.ofTargets = ofTargets;
    }

    /** Computes everything that the tiles of these panels will need. */
    void compute(Region region, int first, int end) {
        firstPanel = first;
        int slots = end - first;
        if (slots > sources.length) {
            allocate(slots);
        }
        int firstRow = region.firstRow(first);
        int endRow = region.endRow(end - 1);
        for (int slot = 0; slot < slots; slot++) {
            // The kernel takes whole groups of rows.
            firstRows[slot] = firstRow + (region.firstRow(first + slot) - firstRow) / ROWS * ROWS;
            endRows[slot] = region.endRow(first + slot);
            products[slot] = products[slot].clearedWithRows(endRows[slot] - firstRows[slot] + ROWS);
        }
        for (int block = 0; block < ofSources.blocks(); block++) {
            for (int slot = 0; slot < slots; slot++) {
                packSources(region.sources(), (first + slot) * LANES, block, sources[slot]);
            }
            for (int row = firstRow; row < endRow; row += ROWS) {
                packTargets(region.rows(), row, Math.min(ROWS, endRow - row), block);
                multiply(row, slots, ofSources.depth(block));
            }
        }
    }

    /** The products of a tile's panel. */
    float[] cells(Tile tile) {
        return products[tile.panel() - firstPanel].cells;
    }

    /** Where in {@link #cells} the tile's rows start. */
    int offset(Tile tile) {
        return Panel.offset(tile.firstRow() - firstRows[tile.panel() - firstPanel]);
    }

    private void allocate(int slots) {
        sources = new Panel[slots];
        products = new Panel[slots];
        Arrays.setAll(sources, slot -> new Panel(DEPTH));
        Arrays.setAll(products, slot -> new Panel(0));
        firstRows = new int[slots];
        endRows = new int[slots];
    }

    private void packSources(int[] proteins, int first, int block, Panel packed) {
        int depth = ofSources.depth(block);
        for (int lane = 0; lane < Math.min(LANES, proteins.length - first); lane++) {
            ofSources.read(block, (long) proteins[first + lane] * depth, piece, 0, depth);
            setLane(packed, lane, depth);
        }
    }

    private void setLane(Panel packed, int lane, int depth) {
        for (int k = 0; k < depth; k++) {
            packed.set(k, lane, piece[k]);
        }
    }

    private void packTargets(int[] rows, int first, int count, int block) {
        int depth = ofTargets.depth(block);
        for (int i = 0; i < count; i++) {
            ofTargets.read(block, (long) rows[first + i] * depth, targets, i * DEPTH, depth);
        }
    }

    private void multiply(int row, int slots, int depth) {
        DenseKernels kernels = DenseKernels.current();
        for (int slot = 0; slot < slots; slot++) {
            if (row >= firstRows[slot] && row < endRows[slot]) {
                kernels.multiplyAdd(targets, sources[slot], depth, products[slot], row - firstRows[slot]);
            }
        }
    }
}
