package trihop.bench;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseKernels;
import trihop.engine.internal.kernel.SparseMatrix;

/**
 * The limit that cache bandwidth sets on a sweep: one thread reads, in address order, a panel of the network's size as
 * often as the sweep must touch a row, with no other work.
 */
@State(Scope.Benchmark)
public class CacheBenchmark extends Tuned {
    private static final int[] ONLY_ROW = {0};

    private final Panel sums = new Panel(1);
    private SparseMatrix everyRow;
    private Panel panel;
    private long passes;

    @Setup
    public void prepare(NetworkState state) {
        int proteins = state.network.proteinCount();
        float[] ones = new float[proteins];
        Arrays.fill(ones, 1);
        everyRow = new CsrArrays(
                        new int[] {0, proteins}, IntStream.range(0, proteins).toArray(), ones)
                .matrix();
        panel = new Panel(proteins);
        passes = rowsTouched(state.network.adjacency()) / proteins;
    }

    /** For each panel: clear every row, add along its partners' edges, and gather along its targets' edges. */
    private static long rowsTouched(SparseMatrix a) {
        long rows = 0;
        for (int first = 0; first < a.rowCount(); first += Panel.LANES) {
            rows += a.rowCount() + a.entryCount() - a.start(first);
            int[] sources = IntStream.range(first, Math.min(a.rowCount(), first + Panel.LANES))
                    .toArray();
            rows += a.entryCount(Ascending.of(a.columnsOf(sources)));
        }
        return rows;
    }

    @Benchmark
    public void streamRows() {
        Arrays.fill(panel.cells, 1);
        for (long pass = 0; pass < passes; pass++) {
            SparseKernels.current().gather(everyRow, ONLY_ROW, 0, 1, panel, sums);
        }
    }

    @TearDown(Level.Iteration)
    public void verify() {
        RowOracle.requireClose(sums.get(0, Panel.LANES - 1), everyRow.entryCount());
    }
}
