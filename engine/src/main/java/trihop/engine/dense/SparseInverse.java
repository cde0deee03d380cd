package trihop.engine.dense;

import static trihop.engine.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import trihop.engine.kernel.DenseKernels;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.Rows;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.kernel.SparseRows;
import trihop.engine.sweep.AvailableMemory;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sources;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.Workers;

/**
 * The inverse G of a positive definite matrix diag(d) − L, with L sparse and nonnegative. Proteins of which no two are
 * joined, about two thirds of an interactome, are eliminated in one step, and only the Schur complement C on the core that
 * remains is inverted. Off the diagonal, G = P C⁻¹ Pᵀ, where P has a unit row for a protein of the core and L/d for any other.
 */
public final class SparseInverse {
    private final SparseMatrix links;
    private final double[] pivots;

    /** A protein's place in the core, or −1. */
    private final int[] slots;

    private final SparseMatrix spokes;
    private final float[][] core;

    /**
     * Inverts, or throws {@link ArithmeticException} if the matrix is not positive definite in float32.
     *
     * @param purpose for the message if the memory is short
     */
    public SparseInverse(IntToDoubleFunction diagonal, SparseMatrix links, String purpose, Workers workers) {
        this.links = links;
        slots = coreSlots(links);
        int size = Arrays.stream(slots).max().orElse(-1) + 1;
        AvailableMemory.here()
                .require(
                        SymmetricMatrix.bytes(size) + Matrix.bytes(size, size),
                        purpose + " on " + slots.length + " proteins",
                        "use a method that needs no dense matrix, such as gga or l3");
        DenseKernels.expect((long) size * size * size / 2);
        pivots = new double[slots.length];
        for (int x = 0; x < pivots.length; x++) {
            pivots[x] = diagonal.applyAsDouble(x) - links.get(x, x);
            if (!(pivots[x] > 0)) {
                throw new ArithmeticException("a pivot is not positive");
            }
        }
        spokes = spokes();
        SymmetricMatrix complement = complement(size, workers);
        complement.invertAndNegate(workers);
        core = new float[size][];
        workers.run("Inverting", size, false, () -> row -> core[row] = complement.negatedRow(row, size));
    }

    /** G_xx. */
    public float diagonal(int x) {
        double sum = slots[x] < 0 ? 1 / pivots[x] : 0;
        for (int i = spokes.offsets[x]; i < spokes.offsets[x + 1]; i++) {
            for (int j = spokes.offsets[x]; j < spokes.offsets[x + 1]; j++) {
                sum += (double) spokes.values[i] * spokes.values[j] * core[spokes.columns[i]][spokes.columns[j]];
            }
        }
        return (float) sum;
    }

    /** One thread's filler of G_xy. */
    public Scorer.Filler filler() {
        return new Scorer.Filler() {
            private final float[][] ofLane = new float[LANES][core.length];
            private final Panel columns = new Panel(core.length);

            @Override
            public void begin(Sources sources) {
                for (int lane = 0; lane < sources.count(); lane++) {
                    Rows.combine(spokes, sources.protein(lane), core, ofLane[lane]);
                }
                columns.setLanes(ofLane);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                SparseKernels.current()
                        .gather(spokes, tile.regionRows(), tile.firstRow(), tile.rowCount(), columns, scores);
            }
        };
    }

    /** Eliminates greedily from the lowest degree up. */
    private static int[] coreSlots(SparseMatrix links) {
        boolean[] inCore = new boolean[links.rowCount()];
        for (int x = inCore.length - 1; x >= 0; x--) {
            for (int entry = links.offsets[x]; !inCore[x] && entry < links.offsets[x + 1]; entry++) {
                inCore[links.columns[entry]] |= links.columns[entry] != x;
            }
        }
        int[] slots = new int[inCore.length];
        for (int x = 0, size = 0; x < slots.length; x++) {
            slots[x] = inCore[x] ? size++ : -1;
        }
        return slots;
    }

    private SparseMatrix spokes() {
        SparseRows rows = new SparseRows();
        for (int x = 0; x < slots.length; x++) {
            if (slots[x] >= 0) {
                rows.add(slots[x], 1);
            }
            for (int entry = links.offsets[x]; slots[x] < 0 && entry < links.offsets[x + 1]; entry++) {
                if (links.columns[entry] != x) {
                    rows.add(slots[links.columns[entry]], links.values[entry] / pivots[x]);
                }
            }
            rows.endRow();
        }
        return rows.build();
    }

    private SymmetricMatrix complement(int size, Workers workers) {
        SymmetricMatrix complement = new SymmetricMatrix(size, workers);
        double[] row = new double[size];
        for (int x = 0; x < slots.length; x++) {
            if (slots[x] >= 0) {
                row[slots[x]] = pivots[x];
                subtractLinks(x, row);
                for (int column = slots[x]; column < size; column++) {
                    complement.set(slots[x], column, (float) row[column]);
                }
                Arrays.fill(row, 0);
            }
        }
        return complement;
    }

    /** Subtracts row x of L P, without the loop that its pivot already holds. */
    private void subtractLinks(int x, double[] row) {
        for (int entry = links.offsets[x]; entry < links.offsets[x + 1]; entry++) {
            int v = links.columns[entry];
            for (int spoke = spokes.offsets[v]; v != x && spoke < spokes.offsets[v + 1]; spoke++) {
                row[spokes.columns[spoke]] -= (double) links.values[entry] * spokes.values[spoke];
            }
        }
    }
}
