package trihop.engine.internal.kernel;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * An immutable CSR matrix, with columns ascending within each row. A network's own matrix lies off the heap, and the kernels
 * read it there. A matrix with other values shares its structure.
 *
 * <p>It reads through buffers, which are faster than memory segments and need no JVM option, as Agrona's would.
 */
public final class SparseMatrix {
    private static final FloatBuffer ONE = FloatBuffer.wrap(new float[] {1});

    private final IntBuffer offsets;
    private final IntBuffer columns;
    private final FloatBuffer values;
    /** 0 if every value is 1, so that only one is stored; otherwise −1. */
    private final int valueMask;

    /** Over these arrays, which must not change. No values stand for ones. */
    public SparseMatrix(int[] offsets, int[] columns, float[] values) {
        this(IntBuffer.wrap(offsets), IntBuffer.wrap(columns), FloatBuffer.wrap(values));
    }

    private SparseMatrix(IntBuffer offsets, IntBuffer columns, FloatBuffer values) {
        this.offsets = offsets;
        this.columns = columns;
        valueMask = values.capacity() == 0 ? 0 : -1;
        this.values = valueMask == 0 ? ONE : values;
    }

    /** A copy of these arrays that lives as long as the arena. No values stand for ones. */
    public static SparseMatrix offHeap(Arena arena, int[] offsets, int[] columns, float[] values) {
        return new SparseMatrix(
                allocate(arena, offsets.length, Integer.BYTES).asIntBuffer().put(0, offsets),
                allocate(arena, columns.length, Integer.BYTES).asIntBuffer().put(0, columns),
                allocate(arena, values.length, Float.BYTES).asFloatBuffer().put(0, values));
    }

    static ByteBuffer allocate(Arena arena, long count, int bytesEach) {
        return arena.allocate(count * bytesEach, bytesEach).asByteBuffer().order(ByteOrder.nativeOrder());
    }

    public static SparseMatrix diagonal(int order, IntToDoubleFunction value) {
        return new SparseMatrix(Ascending.upTo(order + 1), Ascending.upTo(order), new float[0]).scaleColumns(value);
    }

    public boolean isOnes() {
        return valueMask == 0;
    }

    public int rowCount() {
        return offsets.capacity() - 1;
    }

    public int entryCount() {
        return columns.capacity();
    }

    /** A row's first entry. */
    public int start(int row) {
        return offsets.get(row);
    }

    /** The entry after a row's last. */
    public int end(int row) {
        return offsets.get(row + 1);
    }

    public int column(int entry) {
        return columns.get(entry);
    }

    public float value(int entry) {
        return values.get(entry & valueMask);
    }

    public int rowLength(int row) {
        return end(row) - start(row);
    }

    public float get(int row, int column) {
        int entry = entryFrom(row, column);
        return entry < end(row) && column(entry) == column ? value(entry) : 0;
    }

    /** The row's first entry in this column or a later one. */
    public int entryFrom(int row, int column) {
        int entry = start(row);
        int end = end(row);
        for (int step = Integer.highestOneBit(end - entry); step > 0; step >>>= 1) {
            entry += entry + step <= end && column(entry + step - 1) < column ? step : 0;
        }
        return entry;
    }

    /** A copy of one row's columns. */
    public int[] columnsOf(int row) {
        int[] copy = new int[rowLength(row)];
        columns.get(start(row), copy);
        return copy;
    }

    public int[] copyOfOffsets() {
        int[] copy = new int[offsets.capacity()];
        offsets.get(0, copy);
        return copy;
    }

    public int[] copyOfColumns() {
        int[] copy = new int[entryCount()];
        columns.get(0, copy);
        return copy;
    }

    /** Empty if every value is 1. */
    public float[] copyOfValues() {
        float[] copy = new float[isOnes() ? 0 : entryCount()];
        values.get(0, copy);
        return copy;
    }

    /** At least 0. */
    public float largestValue() {
        float largest = 0;
        for (int entry = 0; entry < entryCount(); entry++) {
            largest = Math.max(largest, value(entry));
        }
        return largest;
    }

    public double[] rowSums() {
        double[] sums = new double[rowCount()];
        for (int row = 0; row < sums.length; row++) {
            sums[row] = isOnes() ? rowLength(row) : rowSum(row);
        }
        return sums;
    }

    private double rowSum(int row) {
        double sum = 0;
        for (int entry = start(row), end = end(row); entry < end; entry++) {
            sum += value(entry);
        }
        return sum;
    }

    /** This square matrix plus the identity. */
    public SparseMatrix plusIdentity() {
        int[] newOffsets = new int[rowCount() + 1];
        int[] newColumns = new int[entryCount() + rowCount()];
        float[] newValues = new float[newColumns.length];
        int size = 0;
        for (int row = 0; row < rowCount(); row++) {
            int entry = start(row);
            int end = end(row);
            for (; entry < end && column(entry) < row; entry++) {
                newColumns[size] = column(entry);
                newValues[size++] = value(entry);
            }
            newColumns[size] = row;
            newValues[size++] = 1 + (entry < end && column(entry) == row ? value(entry++) : 0);
            for (; entry < end; entry++) {
                newColumns[size] = column(entry);
                newValues[size++] = value(entry);
            }
            newOffsets[row + 1] = size;
        }
        return new SparseMatrix(newOffsets, Arrays.copyOf(newColumns, size), Arrays.copyOf(newValues, size));
    }

    /** The entries of this matrix where {@code other} has none. */
    public SparseMatrix without(SparseMatrix other) {
        Compaction kept = new Compaction(this);
        for (int row = 0; row < rowCount(); row++) {
            int next = other.start(row);
            int end = other.end(row);
            for (int entry = kept.start(row); entry < kept.start(row + 1); entry++) {
                int column = kept.columns[entry];
                while (next < end && other.column(next) < column) {
                    next++;
                }
                if (next == end || other.column(next) != column) {
                    kept.add(entry, column);
                }
            }
            kept.endRow(row);
        }
        return kept.matrix();
    }

    /** The same entries, with those on the diagonal set to 0. */
    public SparseMatrix zeroDiagonal() {
        return mapped((row, column, value) -> row == column ? 0 : value);
    }

    /** This matrix with every entry set to 1. */
    public SparseMatrix ones() {
        return valueMask == 0 ? this : new SparseMatrix(offsets, columns, FloatBuffer.allocate(0));
    }

    /** An entry's new value. */
    public interface Mapping {
        double apply(int row, int column, double value);
    }

    /** With the same entries, each given a new value. */
    public SparseMatrix mapped(Mapping mapping) {
        float[] others = new float[entryCount()];
        for (int row = 0; row < rowCount(); row++) {
            for (int entry = start(row), end = end(row); entry < end; entry++) {
                others[entry] = (float) mapping.apply(row, column(entry), value(entry));
            }
        }
        return new SparseMatrix(offsets, columns, FloatBuffer.wrap(others));
    }

    /** D^-½ × this × D^-½, with the row sums in D. */
    public SparseMatrix normalised() {
        double[] sums = rowSums();
        return mapped((row, column, value) -> value / Math.sqrt(sums[row] * sums[column]));
    }

    public double[] times(double[] vector) {
        double[] product = new double[rowCount()];
        for (int row = 0; row < product.length; row++) {
            double sum = 0;
            for (int entry = start(row), end = end(row); entry < end; entry++) {
                sum += value(entry) * vector[column(entry)];
            }
            product[row] = sum;
        }
        return product;
    }

    /** Adds a multiple of one row to a dense one. */
    public void addRow(int row, float factor, float[] sum) {
        for (int entry = start(row), end = end(row); entry < end; entry++) {
            sum[column(entry)] += value(entry) * factor;
        }
    }

    /** In float32 and in the order of the columns, like a lane of {@link SparseKernels#gather}. */
    public float rowTimes(int row, float[] vector) {
        float sum = 0;
        for (int entry = start(row), end = end(row); entry < end; entry++) {
            sum += value(entry) * vector[column(entry)];
        }
        return sum;
    }

    /** This square matrix times diag(factor). */
    public SparseMatrix scaleColumns(IntToDoubleFunction factor) {
        double[] factors = new double[rowCount()];
        Arrays.setAll(factors, factor);
        return mapped((row, column, value) -> value * factors[column]);
    }

    /** The columns of this square matrix in which any of {@code rows} has an entry, ascending. */
    public int[] columnsOf(int[] rows) {
        boolean[] used = new boolean[rowCount()];
        for (int row : rows) {
            for (int entry = start(row), end = end(row); entry < end; entry++) {
                used[column(entry)] = true;
            }
        }
        int[] found = new int[used.length];
        int count = 0;
        for (int column = 0; column < used.length; column++) {
            if (used[column]) {
                found[count++] = column;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** This square matrix with only the ascending columns {@code kept}, renumbered from 0. */
    public SparseMatrix keepColumns(int[] kept) {
        if (kept.length == rowCount()) {
            return this;
        }
        int[] renumbered = new int[rowCount()];
        Arrays.fill(renumbered, -1);
        for (int i = 0; i < kept.length; i++) {
            renumbered[kept[i]] = i;
        }
        Compaction rest = new Compaction(this);
        for (int row = 0; row < rowCount(); row++) {
            for (int entry = rest.start(row); entry < rest.start(row + 1); entry++) {
                if (renumbered[rest.columns[entry]] >= 0) {
                    rest.add(entry, renumbered[rest.columns[entry]]);
                }
            }
            rest.endRow(row);
        }
        return rest.matrix();
    }

    /** A copy of a matrix, in which the entries that are kept move to the front. */
    private static final class Compaction {
        final int[] columns;
        private final float[] values;
        private final int[] oldOffsets;
        private final int[] newOffsets;
        private int size;

        Compaction(SparseMatrix matrix) {
            columns = matrix.copyOfColumns();
            values = matrix.copyOfValues();
            oldOffsets = matrix.copyOfOffsets();
            newOffsets = new int[oldOffsets.length];
        }

        int start(int row) {
            return oldOffsets[row];
        }

        void add(int entry, int column) {
            if (values.length > 0) {
                values[size] = values[entry];
            }
            columns[size++] = column;
        }

        void endRow(int row) {
            newOffsets[row + 1] = size;
        }

        SparseMatrix matrix() {
            return new SparseMatrix(
                    newOffsets, Arrays.copyOf(columns, size), Arrays.copyOf(values, Math.min(size, values.length)));
        }
    }
}
