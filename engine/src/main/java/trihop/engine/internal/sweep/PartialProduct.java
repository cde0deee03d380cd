package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.FewColumns;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;

/**
 * The columns of first × second that a pass needs, where both matrices have their entries where the adjacency matrix does. The
 * other columns are left out if that saves time. It changes no bit of those that remain.
 */
public final class PartialProduct {
    /** Columns are few if they are at most one in this many, and so are their entries. */
    private static final int FEW = 4;
    /** It takes more sources than this to repay a copy of the matrix. */
    private static final int SOURCES_WORTH_A_COPY = 2 * LANES;

    /** The protein in each row of a panel: those that are needed, or all. */
    public final int[] columns;

    private final int[] places;
    private final SparseMatrix first;
    private final SparseMatrix second;
    /** Takes the place of {@link #second}. */
    private final @Nullable FewColumns few;

    /** @param needed ascending, and not empty */
    public PartialProduct(SparseMatrix first, SparseMatrix second, int sourceCount, int[] needed) {
        int n = second.rowCount();
        this.first = first;
        few = areFew(second, needed) ? new FewColumns(second, needed) : null;
        columns = few != null || sourceCount > SOURCES_WORTH_A_COPY || needed.length == n ? needed : Ascending.upTo(n);
        places = isWhole() ? columns : Ascending.places(columns, n);
        this.second = few != null ? second : second.keepColumns(columns);
    }

    static boolean areFew(SparseMatrix matrix, int[] columns) {
        return columns.length <= matrix.rowCount() / FEW && matrix.entryCount(columns) <= matrix.entryCount() / FEW;
    }

    /** Whether no column was left out. */
    public boolean isWhole() {
        return columns.length == first.rowCount();
    }

    public boolean has(int protein) {
        return columns[places[protein]] == protein;
    }

    /** Where a protein is among the {@link #columns}. */
    public int place(int protein) {
        return places[protein];
    }

    /** Writes the places of {@code count} proteins, from {@code from} on. */
    public void findPlaces(int[] proteins, int from, int count, int[] found) {
        System.arraycopy(proteins, from, found, 0, count);
        for (int i = 0; !isWhole() && i < count; i++) {
            found[i] = places[found[i]];
        }
    }

    /** Adds one source's row to a dense one, with the float operations of a lane. */
    public void addRow(int source, float[] sum) {
        if (few != null) {
            few.new Multiplier(first).addRow(source, sum, 0, 1);
            return;
        }
        for (int entry = first.start(source), end = first.end(source); entry < end; entry++) {
            second.addRow(first.column(entry), first.value(entry), sum);
        }
    }

    /** One thread's panel of the product: a lane for each source, and a row for each of the {@link #columns}. */
    public final class Multiplier {
        private final TwoHops hops = new TwoHops(first, second, columns.length);
        private final FewColumns.@Nullable Multiplier byLane = few == null ? null : few.new Multiplier(first);
        public final Panel panel = hops.panel;

        /** Computes at least the rows from {@code firstRow} on. */
        public void compute(Sources sources, int firstRow) {
            if (byLane == null) {
                hops.compute(sources, firstRow);
                return;
            }
            // Most partners lead to none of the columns, so the sources have too little in common to go partner by
            // partner.
            panel.clearFrom(0);
            for (int lane = 0; lane < sources.count(); lane++) {
                byLane.addRow(sources.protein(lane), panel.cells, Panel.offset(0) + lane, LANES);
            }
        }
    }
}
