package trihop.engine.internal.linalg;

import static trihop.engine.internal.kernel.Panel.LANES;

import trihop.engine.internal.kernel.DenseKernels;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.sweep.Workers;

/** A symmetric matrix to be inverted in place. Only its lower triangle is kept, as the panels that the dense kernel adds to. */
public final class SymmetricMatrix {
    /** Padded to whole panels. */
    final int size;

    /** Panel p has the rows from its first column on. */
    final Panel[] panels;

    /** The identity. */
    public SymmetricMatrix(int order, Workers workers) {
        size = Math.ceilDiv(order, LANES) * LANES;
        panels = new Panel[size / LANES];
        workers.run("Preparing", panels.length, false, () -> panel -> panels[panel] = new Panel(size - panel * LANES));
        for (int i = 0; i < size; i++) {
            set(i, i, 1);
        }
    }

    /** The bytes that it takes, with those that {@link #invertAndNegate} borrows. */
    public static long bytes(int order) {
        return 2L * order * (order + LANES) + (long) Float.BYTES * DenseKernels.DEPTH * order;
    }

    public float get(int i, int j) {
        int column = Math.min(i, j);
        return panels[column / LANES].get(Math.max(i, j) - column / LANES * LANES, column % LANES);
    }

    public void set(int i, int j, float value) {
        int column = Math.min(i, j);
        panels[column / LANES].set(Math.max(i, j) - column / LANES * LANES, column % LANES, value);
    }

    /** A {@link Products.Sink} for a lower triangle. */
    public void setCells(int row, int firstColumn, float[] values, int at, int count) {
        System.arraycopy(values, at, panels[firstColumn / LANES].cells, Panel.offset(row - firstColumn), count);
    }

    /** Replaces a positive definite matrix by minus its inverse. No bit depends on the number of threads, which LAPACK cannot promise. Throws {@link ArithmeticException} if it is not one in float32. */
    public void invertAndNegate(Workers workers) {
        new BlockInverse(this, workers).run();
    }

    /** Minus the first cells of a row, with no −0. */
    public float[] negatedRow(int i, int length) {
        float[] row = new float[length];
        for (int j = 0; j < length; j++) {
            row[j] = 0 - get(i, j);
        }
        return row;
    }
}
