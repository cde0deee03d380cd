package trihop.engine.internal.method.diffusion;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.linalg.Rows;
import trihop.engine.internal.linalg.SparseRows;
import trihop.engine.internal.linalg.SymmetricMatrix;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.sweep.Workers;

/**
 * The inverse G of a positive definite matrix diag(d) − L, with L sparse and nonnegative. Proteins of which no two are
 * joined, about two thirds of an interactome, are eliminated in one step, and only the Schur complement C on the core that
 * remains is inverted. Off the diagonal, G = P C⁻¹ Pᵀ, where P has a unit row for a protein of the core and L/d for any other.
 */
final class SparseInverse implements TileScores {
    private final SparseMatrix links;
    private final double[] pivots;

    /** A protein's place in the core, or −1. */
    private final int[] slots;

    private final SparseMatrix expansion;
    private final float[][] core;

    /**
     * Inverts, or throws {@link ArithmeticException} if the matrix is not positive definite in float32.
     *
     * @param purpose for the message if the memory is short
     * @param scores makes a method's scores from the inverse
     */
    static Scorer scorer(
            IntToDoubleFunction diagonal,
            SparseMatrix links,
            String purpose,
            Workers workers,
            Function<SparseInverse, TileScores> scores) {
        int[] slots = coreSlots(links);
        int size = Arrays.stream(slots).max().orElse(-1) + 1;
        Arena reserved = workers.memory()
                .reserve(
                        SymmetricMatrix.bytes(size) + DenseMatrix.bytes(size, size),
                        purpose + " on " + slots.length + " proteins",
                        "use a method that needs no dense matrix, such as gga or l3");
        return Scorer.holding(
                reserved::close,
                () -> Scorer.of(scores.apply(new SparseInverse(diagonal, links, slots, size, workers))));
    }

    private SparseInverse(IntToDoubleFunction diagonal, SparseMatrix links, int[] slots, int size, Workers workers) {
        this.links = links;
        this.slots = slots;
        pivots = new double[slots.length];
        for (int x = 0; x < pivots.length; x++) {
            pivots[x] = diagonal.applyAsDouble(x) - links.get(x, x);
            if (!(pivots[x] > 0)) {
                throw new ArithmeticException("a pivot is not positive");
            }
        }
        expansion = expansion();
        SymmetricMatrix complement = complement(size, workers);
        complement.invertAndNegate(workers);
        core = new float[size][];
        workers.run("Inverting", size, false, () -> row -> core[row] = complement.negatedRow(row, size));
    }

    /** G_xx. */
    float diagonal(int x) {
        double sum = slots[x] < 0 ? 1 / pivots[x] : 0;
        for (int i = expansion.start(x); i < expansion.end(x); i++) {
            for (int j = expansion.start(x); j < expansion.end(x); j++) {
                sum += (double) expansion.value(i)
                        * expansion.value(j)
                        * core[expansion.column(i)][expansion.column(j)];
            }
        }
        return (float) sum;
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        return () -> new Filler() {
            private final float[][] ofLane = new float[LANES][core.length];
            private final Panel columns = new Panel(core.length);

            @Override
            public void begin(Sources sources) {
                for (int lane = 0; lane < sources.count(); lane++) {
                    Rows.combine(expansion, sources.protein(lane), core, ofLane[lane]);
                }
                columns.setLanes(ofLane);
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                SparseKernels.current()
                        .gather(expansion, tile.regionRows(), tile.firstRow(), tile.rowCount(), columns, scores);
            }
        };
    }

    /** Eliminates greedily from the lowest degree up. */
    private static int[] coreSlots(SparseMatrix links) {
        boolean[] inCore = new boolean[links.rowCount()];
        for (int x = inCore.length - 1; x >= 0; x--) {
            for (int entry = links.start(x), end = links.end(x); !inCore[x] && entry < end; entry++) {
                inCore[links.column(entry)] |= links.column(entry) != x;
            }
        }
        int[] slots = new int[inCore.length];
        for (int x = 0, size = 0; x < slots.length; x++) {
            slots[x] = inCore[x] ? size++ : -1;
        }
        return slots;
    }

    private SparseMatrix expansion() {
        SparseRows rows = new SparseRows();
        for (int x = 0; x < slots.length; x++) {
            if (slots[x] >= 0) {
                rows.add(slots[x], 1);
            }
            for (int entry = links.start(x), end = links.end(x); slots[x] < 0 && entry < end; entry++) {
                if (links.column(entry) != x) {
                    rows.add(slots[links.column(entry)], links.value(entry) / pivots[x]);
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
        for (int entry = links.start(x), end = links.end(x); entry < end; entry++) {
            int v = links.column(entry);
            for (int term = expansion.start(v); v != x && term < expansion.end(v); term++) {
                row[expansion.column(term)] -= (double) links.value(entry) * expansion.value(term);
            }
        }
    }
}
