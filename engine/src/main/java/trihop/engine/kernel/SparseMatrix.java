package trihop.engine.kernel;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * A CSR operand packed for the kernels, columns ascending within each row. Operands are heap arrays, which the JVM
 * reads several times faster than memory segments until C2 has compiled the loop. The arrays are shared: never write.
 */
public final class SparseMatrix {
    public final int[] offsets;
    public final int[] columns;
    public final float[] values;

    /** 0 if every value is 1, so that {@code values[entry & valueMask]} takes no room in the cache; otherwise −1. */
    final int valueMask;

    public SparseMatrix(int[] offsets, int[] columns, float[] values) {
        this(offsets, columns, values, -1);
    }

    private SparseMatrix(int[] offsets, int[] columns, float[] values, int valueMask) {
        this.offsets = offsets;
        this.columns = columns;
        this.values = values;
        this.valueMask = valueMask;
    }

    /** With a 1 at each of these places. */
    public static SparseMatrix ones(int[] offsets, int[] columns) {
        float[] ones = new float[columns.length];
        Arrays.fill(ones, 1);
        return new SparseMatrix(offsets, columns, ones, 0);
    }

    public static SparseMatrix diagonal(int order, IntToDoubleFunction value) {
        return ones(Ascending.upTo(order + 1), Ascending.upTo(order)).scaleColumns(value);
    }

    public boolean isOnes() {
        return valueMask == 0;
    }

    public int rowCount() {
        return offsets.length - 1;
    }

    public float get(int row, int column) {
        int entry = Arrays.binarySearch(columns, offsets[row], offsets[row + 1], column);
        return entry < 0 ? 0 : values[entry];
    }

    public int rowLength(int row) {
        return offsets[row + 1] - offsets[row];
    }

    /** The row's first entry in this column or a later one. */
    public int entryFrom(int row, int column) {
        return Ascending.firstFrom(columns, offsets[row], offsets[row + 1], column);
    }

    public double[] rowSums() {
        double[] sums = new double[rowCount()];
        for (int row = 0; row < sums.length; row++) {
            for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
                sums[row] += values[entry];
            }
        }
        return sums;
    }

    /** This square matrix plus the identity. */
    public SparseMatrix plusIdentity() {
        int[] newOffsets = new int[offsets.length];
        int[] newColumns = new int[columns.length + rowCount()];
        float[] newValues = new float[newColumns.length];
        int size = 0;
        for (int row = 0; row < rowCount(); row++) {
            int entry = offsets[row];
            int end = offsets[row + 1];
            for (; entry < end && columns[entry] < row; entry++) {
                newColumns[size] = columns[entry];
                newValues[size++] = values[entry];
            }
            newColumns[size] = row;
            newValues[size++] = 1 + (entry < end && columns[entry] == row ? values[entry++] : 0);
            System.arraycopy(columns, entry, newColumns, size, end - entry);
            System.arraycopy(values, entry, newValues, size, end - entry);
            size += end - entry;
            newOffsets[row + 1] = size;
        }
        return new SparseMatrix(newOffsets, Arrays.copyOf(newColumns, size), Arrays.copyOf(newValues, size));
    }

    /** The entries of this matrix where {@code other} has none. */
    public SparseMatrix without(SparseMatrix other) {
        int[] newOffsets = new int[offsets.length];
        int[] newColumns = new int[columns.length];
        float[] newValues = new float[values.length];
        int size = 0;
        for (int row = 0; row < rowCount(); row++) {
            int next = other.offsets[row];
            int end = other.offsets[row + 1];
            for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
                while (next < end && other.columns[next] < columns[entry]) {
                    next++;
                }
                if (next == end || other.columns[next] != columns[entry]) {
                    newColumns[size] = columns[entry];
                    newValues[size++] = values[entry];
                }
            }
            newOffsets[row + 1] = size;
        }
        return new SparseMatrix(newOffsets, Arrays.copyOf(newColumns, size), Arrays.copyOf(newValues, size));
    }

    /** The same entries, with those on the diagonal set to 0. */
    public SparseMatrix zeroDiagonal() {
        return mapped((row, column, value) -> row == column ? 0 : value);
    }

    /** This matrix with every entry set to 1. */
    public SparseMatrix ones() {
        return valueMask == 0 ? this : ones(offsets, columns);
    }

    /** An entry's new value. */
    public interface Mapping {
        double apply(int row, int column, double value);
    }

    /** With the same entries, each given a new value. */
    public SparseMatrix mapped(Mapping mapping) {
        float[] others = new float[values.length];
        for (int row = 0; row < rowCount(); row++) {
            for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
                others[entry] = (float) mapping.apply(row, columns[entry], values[entry]);
            }
        }
        return new SparseMatrix(offsets, columns, others);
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
            for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
                sum += values[entry] * vector[columns[entry]];
            }
            product[row] = sum;
        }
        return product;
    }

    /** Adds a multiple of one row to a dense one. */
    public void addRow(int row, float factor, float[] sum) {
        for (int entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
            sum[columns[entry]] += values[entry & valueMask] * factor;
        }
    }

    /** In float32 and in the order of the columns, like a lane of {@link SparseKernels#gather}. */
    public float rowTimes(int row, float[] vector) {
        float sum = 0;
        for (int entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
            sum += values[entry] * vector[columns[entry]];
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
            for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
                used[columns[entry]] = true;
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
        int[] newOffsets = new int[offsets.length];
        int[] newColumns = new int[columns.length];
        float[] newValues = new float[values.length];
        int size = 0;
        for (int row = 0; row < rowCount(); row++) {
            for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
                int column = renumbered[columns[entry]];
                if (column >= 0) {
                    newColumns[size] = column;
                    newValues[size++] = values[entry];
                }
            }
            newOffsets[row + 1] = size;
        }
        return new SparseMatrix(newOffsets, Arrays.copyOf(newColumns, size), Arrays.copyOf(newValues, size), valueMask);
    }
}
