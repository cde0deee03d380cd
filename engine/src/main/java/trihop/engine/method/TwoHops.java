package trihop.engine.method;

import static trihop.engine.kernel.Panel.LANES;

import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseKernels;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.sweep.Sources;

/** One thread's panel of first × second: a lane for each source, a row for each column of {@code second}. */
final class TwoHops {
    private final SparseMatrix first;
    private final SparseMatrix second;
    private final int[] nextEntry = new int[LANES];
    private final float[] factors = new float[LANES];
    final Panel panel;

    /** {@code first} must have its entries where the adjacency matrix does. */
    TwoHops(SparseMatrix first, SparseMatrix second, int columns) {
        this.first = first;
        this.second = second;
        panel = new Panel(columns);
    }

    /**
     * Computes the rows from {@code firstRow} on. Goes partner by partner, so that the sources which share a hub walk its
     * row once.
     */
    void compute(Sources sources, int firstRow) {
        SparseKernels kernels = SparseKernels.current();
        panel.clearFrom(firstRow);
        for (int lane = 0; lane < sources.count(); lane++) {
            nextEntry[lane] = first.offsets[sources.protein(lane)];
        }
        for (int partner = sources.nextPartner(0); partner >= 0; partner = sources.nextPartner(partner + 1)) {
            int from = firstRow == 0 ? second.offsets[partner] : second.entryFrom(partner, firstRow);
            hopThrough(kernels, partner, from, sources.adjacentTo(partner));
        }
    }

    private void hopThrough(SparseKernels kernels, int partner, int from, int lanes) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            factors[lane] = first.values[nextEntry[lane]++];
        }
        kernels.scatter(second, partner, from, factors, lanes, panel);
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            factors[Integer.numberOfTrailingZeros(rest)] = 0;
        }
    }
}
