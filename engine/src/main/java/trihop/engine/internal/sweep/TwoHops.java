package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;

/** One thread's panel of first × second: a lane for each source, a row for each column of {@code second}. */
public final class TwoHops {
    private final SparseMatrix first;
    private final SparseMatrix second;
    private final int[] nextEntry = new int[LANES];
    private final float[] factors = new float[LANES];
    public final Panel panel;

    public TwoHops(SparseMatrix first, SparseMatrix second, int columns) {
        this.first = first;
        this.second = second;
        panel = new Panel(columns);
    }

    /** Computes the rows from {@code firstRow} on. {@code first} must have its entries where the adjacency matrix does. */
    public void compute(Sources sources, int firstRow) {
        panel.clearFrom(firstRow);
        for (int lane = 0; lane < sources.count(); lane++) {
            nextEntry[lane] = first.start(sources.protein(lane));
        }
        add(sources.adjacent(), firstRow);
    }

    /** Adds the products for a run of {@code first}'s rows, whose columns are left in {@code partners}. */
    public void add(int firstSource, int count, LaneSets partners) {
        partners.clear();
        for (int lane = 0; lane < count; lane++) {
            nextEntry[lane] = first.start(firstSource + lane);
            partners.add(lane, first.columnsOf(firstSource + lane));
        }
        add(partners, 0);
    }

    /** Goes partner by partner, so that the sources which share a hub walk its row once. */
    private void add(LaneSets partners, int firstRow) {
        SparseKernels kernels = SparseKernels.current();
        for (int partner = partners.next(0); partner >= 0; partner = partners.next(partner + 1)) {
            int from = firstRow == 0 ? second.start(partner) : second.entryFrom(partner, firstRow);
            hopThrough(kernels, partner, from, partners.lanesOf(partner));
        }
    }

    private void hopThrough(SparseKernels kernels, int partner, int from, int lanes) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            factors[lane] = first.value(nextEntry[lane]++);
        }
        kernels.scatter(second, partner, from, factors, lanes, panel);
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            factors[Integer.numberOfTrailingZeros(rest)] = 0;
        }
    }
}
