package trihop.engine.kernel;

import static trihop.engine.kernel.Panel.LANES;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Runs kernels on a toy problem until the JIT has compiled them. It takes every branch, so that the code stays valid. */
final class Rehearsal {
    private static final int ROWS = 24;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** After this many passes C2 has its profile, and more would only take the processor from it. */
    private static final int PROFILING_PASSES = 60;

    private static final Duration PAUSE = Duration.ofMillis(3);

    private final SparseMatrix matrix = lowerTriangle();
    private final int[] rows = new int[ROWS];
    private final int[] hits = new int[ROWS];
    private final float[] factors = new float[LANES];
    private final Panel panel = new Panel(ROWS);
    private final Panel out = new Panel(ROWS);

    Rehearsal() {
        Arrays.setAll(rows, row -> row);
    }

    /** False if some kernel of {@code challenger} never wins, as on hardware without vectors. */
    boolean repeatUntilFaster(Kernels challenger, Kernels incumbent) {
        List<Consumer<Kernels>> drills = List.of(this::scatter, this::gather, this::reaching);
        long start = System.nanoTime();
        for (int pass = 0; System.nanoTime() - start < PATIENCE.toNanos(); pass++) {
            boolean faster = true;
            for (Consumer<Kernels> drill : drills) {
                faster &= nanos(drill, challenger) < nanos(drill, incumbent);
            }
            if (faster) {
                return true;
            }
            if (pass > PROFILING_PASSES) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
        return false;
    }

    private static long nanos(Consumer<Kernels> drill, Kernels kernels) {
        long start = System.nanoTime();
        drill.accept(kernels);
        return System.nanoTime() - start;
    }

    private void scatter(Kernels kernels) {
        for (int row : rows) {
            kernels.scatter(matrix, row, factors, row % 8 == 7 ? 1 : 0xff, panel);
        }
    }

    private void gather(Kernels kernels) {
        kernels.gather(matrix, rows, 0, ROWS, panel, out);
    }

    private void reaching(Kernels kernels) {
        for (int count = 1; count <= ROWS; count += 8) {
            kernels.reaching(out, count, factors, factors, hits);
        }
    }

    private static SparseMatrix lowerTriangle() {
        int[] offsets = new int[ROWS + 1];
        int[] columns = new int[ROWS * (ROWS - 1) / 2];
        for (int row = 0; row < ROWS; row++) {
            offsets[row + 1] = offsets[row] + row;
            for (int column = 0; column < row; column++) {
                columns[offsets[row] + column] = column;
            }
        }
        return new SparseMatrix(offsets, columns, new float[columns.length]);
    }
}
