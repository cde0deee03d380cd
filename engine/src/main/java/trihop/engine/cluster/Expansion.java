package trihop.engine.cluster;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.BitSet;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.SparseRows;
import trihop.engine.internal.sweep.LaneSets;
import trihop.engine.internal.sweep.TwoHops;
import trihop.engine.sweep.Workers;

/** One thread's part in a round of {@link MarkovClustering}: a panel of the flow's rows at a time, squared, pruned and inflated. */
final class Expansion implements Workers.Worker {
    private final SparseMatrix flow;
    private final double inflation;
    private final SparseRows next;
    private final int n;
    private final TwoHops product;
    private final Panel square;
    private final LaneSets partners;
    private final BitSet touched = new BitSet();
    private final FlowRow[] rows = new FlowRow[LANES];
    private final float[] floors;
    private final int[] hits;
    private int count;

    Expansion(SparseMatrix flow, double inflation, SparseRows next) {
        this.flow = flow;
        this.inflation = inflation;
        this.next = next;
        n = flow.rowCount();
        product = new TwoHops(flow, flow, n);
        square = product.panel;
        partners = new LaneSets(n);
        floors = new float[Math.max(n, LANES)];
        Arrays.fill(floors, FlowRow.CUTOFF);
        hits = new int[n];
        Arrays.setAll(rows, lane -> new FlowRow());
    }

    @Override
    public void run(int panel) {
        count = Math.min(LANES, n - panel * LANES);
        boolean dense = multiply(panel * LANES);
        if (dense) {
            SparseKernels.current().reaching(square, n, floors, floors, hits);
        }
        for (int y = touched.nextSetBit(0); y >= 0; y = touched.nextSetBit(y + 1)) {
            collect(y, dense ? hits[y] : -1, FlowRow.CUTOFF);
        }
        recover();
        for (int lane = 0; lane < count; lane++) {
            rows[lane].pruneAndInflate(inflation);
        }
        for (int from = touched.nextSetBit(0), to; from >= 0; from = touched.nextSetBit(to)) {
            to = touched.nextClearBit(from);
            Arrays.fill(square.cells, Panel.offset(from), Panel.offset(to), 0);
        }
        touched.clear();
    }

    @Override
    public void commit() {
        for (int lane = 0; lane < count; lane++) {
            rows[lane].moveTo(next);
        }
    }

    /** Returns whether the product is so full that every row counts as touched. The late rounds touch very few. */
    private boolean multiply(int first) {
        product.add(first, count, partners);
        long work = 0;
        for (int u = partners.next(0); u >= 0 && work < n; u = partners.next(u + 1)) {
            work += flow.rowLength(u);
            for (int entry = flow.start(u), end = flow.end(u); entry < end; entry++) {
                touched.set(flow.column(entry));
            }
        }
        if (work >= n) {
            touched.set(0, n);
        }
        return work >= n;
    }

    /** Takes all the entries of the rows that lose too much at the cutoff. */
    private void recover() {
        int lanes = 0;
        for (int lane = 0; lane < count; lane++) {
            if (rows[lane].lostTooMuch()) {
                rows[lane].clear();
                lanes |= 1 << lane;
            }
        }
        for (int y = touched.nextSetBit(0); y >= 0 && lanes != 0; y = touched.nextSetBit(y + 1)) {
            collect(y, lanes, Float.MIN_NORMAL);
        }
    }

    private void collect(int y, int lanes, float least) {
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            if (square.get(y, lane) >= least) {
                rows[lane].add(y, square.get(y, lane));
            }
        }
    }
}
