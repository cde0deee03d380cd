package trihop.engine.internal.kernel;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Copies a few rows of a sparse matrix at a time into small arrays, for one thread's loops. Until C2 has compiled it, a
 * loop over an array is several times faster than one over a buffer, and a short job spends most of its time in that state.
 */
final class RowWindow {
    /** Reading this far ahead costs little more than the call. */
    private static final int ENTRIES = 512;

    private static final int ROWS = 128;

    /** The latest row's entries lie from {@link #from} to {@link #to}. */
    int[] columns = {};

    float[] values = {};
    int from;
    int to;
    private final SparseMatrix matrix;
    private final int[] offsets = new int[ROWS + 1];
    private int firstRow;
    private int endRow;
    private int firstEntry;
    private int endEntry;

    RowWindow(SparseMatrix matrix) {
        this.matrix = matrix;
    }

    void moveTo(int row) {
        if (row < firstRow || row >= endRow) {
            firstRow = row;
            endRow = Math.min(row + ROWS, matrix.rowCount());
            matrix.offsets.get(row, offsets, 0, endRow - row + 1);
        }
        int start = offsets[row - firstRow];
        int end = offsets[row - firstRow + 1];
        if (start < firstEntry || end > endEntry) {
            load(start, Math.min(Math.max(end - start, ENTRIES), matrix.entryCount() - start));
        }
        from = start - firstEntry;
        to = end - firstEntry;
    }

    double sum(int row, SparseMatrix.Mapping term) {
        double sum = 0;
        for (int entry = from; entry < to; entry++) {
            sum += term.apply(row, columns[entry], values[entry]);
        }
        return sum;
    }

    /** Writes a new value for each entry, at its place in the whole matrix. */
    void map(int row, SparseMatrix.Mapping mapping, float[] out) {
        for (int entry = from; entry < to; entry++) {
            out[firstEntry + entry] = (float) mapping.apply(row, columns[entry], values[entry]);
        }
    }

    void markColumns(BitSet used) {
        for (int entry = from; entry < to; entry++) {
            used.set(columns[entry]);
        }
    }

    private void load(int start, int count) {
        if (count > columns.length) {
            columns = new int[count];
            values = new float[count];
            Arrays.fill(values, 1);
        }
        matrix.columns.get(start, columns, 0, count);
        if (!matrix.isOnes()) {
            matrix.values.get(start, values, 0, count);
        }
        firstEntry = start;
        endEntry = start + count;
    }
}
