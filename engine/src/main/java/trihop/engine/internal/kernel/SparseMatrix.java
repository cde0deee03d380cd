package trihop.engine.internal.kernel;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;

/**
 * An immutable CSR matrix off the heap, with columns ascending within each row. A matrix with other values shares its
 * structure, so the adjacency exists once however many methods scale it.
 *
 * <p>It reads through direct buffers, which are faster than memory segments and, unlike Agrona's, need no JVM option. No
 * matrix wraps a heap array, because a loop that has seen both kinds of buffer is a quarter slower.
 */
public final class SparseMatrix {
    final IntBuffer offsets;
    final IntBuffer columns;
    final FloatBuffer values;
    /** 0 if every value is 1, so that only enough for the longest row are stored; otherwise −1. */
    private final int valueMask;

    /** A function of an entry. */
    @FunctionalInterface
    public interface Mapping {
        double apply(int row, int column, double value);
    }

    /** A copy that lives as long as the arena. */
    public SparseMatrix(Arena arena, CsrArrays arrays) {
        int entries = arrays.offsets[arrays.rowCount()];
        offsets = copy(arena, arrays.offsets, arrays.offsets.length);
        columns = copy(arena, arrays.columns, entries);
        valueMask = arrays.values.length == 0 ? 0 : -1;
        values = valueMask == 0 ? rowOfOnes(arena, arrays.offsets) : copy(arena, arrays.values, entries);
    }

    private SparseMatrix(SparseMatrix structure, FloatBuffer values, int valueMask) {
        offsets = structure.offsets;
        columns = structure.columns;
        this.values = values;
        this.valueMask = valueMask;
    }

    public static SparseMatrix diagonal(int order, IntToDoubleFunction value) {
        return new CsrArrays(Ascending.upTo(order + 1), Ascending.upTo(order), new float[0])
                .matrix()
                .scaleColumns(value);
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

    /** The entries in these rows. */
    public int entryCount(int[] rows) {
        int count = 0;
        for (int row : rows) {
            count += rowLength(row);
        }
        return count;
    }

    /** A row's first entry. */
    public int start(int row) {
        return offsets.get(row);
    }

    /** The entry after a row's last. */
    public int end(int row) {
        return offsets.get(row + 1);
    }

    public int rowLength(int row) {
        return end(row) - start(row);
    }

    public int column(int entry) {
        return columns.get(entry);
    }

    public float value(int entry) {
        return isOnes() ? 1 : values.get(entry);
    }

    /**
     * For a kernel's loop over a row from entry {@code first} on: the value of an entry lies this far before it in {@link #values}.
     * Unlike a mask, that lets C2 move the bounds check out of the loop.
     */
    int valueShift(int first) {
        return first & ~valueMask;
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

    /** The columns of this square matrix in which any of {@code rows} has an entry. */
    public BitSet columnsOf(int[] rows) {
        BitSet used = new BitSet();
        RowWindow window = new RowWindow(this);
        for (int row : rows) {
            window.moveTo(row);
            window.markColumns(used);
        }
        return used;
    }

    public CsrArrays toArrays() {
        CsrArrays copy = new CsrArrays(copyOfOffsets(), new int[entryCount()], new float[isOnes() ? 0 : entryCount()]);
        columns.get(0, copy.columns);
        values.get(0, copy.values);
        return copy;
    }

    /** At least 0. */
    public float largestValue() {
        float largest = 0;
        for (int entry = 0; entry < values.capacity(); entry++) {
            largest = Math.max(largest, values.get(entry));
        }
        return largest;
    }

    public double[] rowSums() {
        if (!isOnes()) {
            return rowSums((row, column, value) -> value);
        }
        int[] starts = copyOfOffsets();
        double[] lengths = new double[rowCount()];
        for (int row = 0; row < lengths.length; row++) {
            lengths[row] = starts[row + 1] - starts[row];
        }
        return lengths;
    }

    /** For each row, the sum of a function of its entries. */
    public double[] rowSums(Mapping term) {
        double[] sums = new double[rowCount()];
        RowWindow window = new RowWindow(this);
        for (int row = 0; row < sums.length; row++) {
            window.moveTo(row);
            sums[row] = window.sum(row, term);
        }
        return sums;
    }

    public double[] times(double[] vector) {
        return rowSums((row, column, value) -> value * vector[column]);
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

    /** With the same entries, each given a new value. */
    public SparseMatrix mapped(Mapping mapping) {
        float[] others = new float[entryCount()];
        RowWindow window = new RowWindow(this);
        for (int row = 0, rows = rowCount(); row < rows; row++) {
            window.moveTo(row);
            window.map(row, mapping, others);
        }
        return new SparseMatrix(this, copy(Arena.ofAuto(), others, others.length), -1);
    }

    /** This matrix with every entry set to 1. */
    public SparseMatrix ones() {
        return isOnes() ? this : new SparseMatrix(this, rowOfOnes(Arena.ofAuto(), copyOfOffsets()), 0);
    }

    /** The same entries, with those on the diagonal set to 0. */
    public SparseMatrix zeroDiagonal() {
        return mapped((row, column, value) -> row == column ? 0 : value);
    }

    /** D^-½ × this × D^-½, with the row sums in D. */
    public SparseMatrix normalised() {
        double[] sums = rowSums();
        return mapped((row, column, value) -> value / Math.sqrt(sums[row] * sums[column]));
    }

    /** This square matrix times diag(factor). */
    public SparseMatrix scaleColumns(IntToDoubleFunction factor) {
        double[] factors = new double[rowCount()];
        Arrays.setAll(factors, factor);
        return mapped((row, column, value) -> value * factors[column]);
    }

    /** This square matrix plus the identity. */
    public SparseMatrix plusIdentity() {
        return toArrays().plusIdentity().matrix();
    }

    /** The entries of this matrix where {@code other} has none. */
    public SparseMatrix without(SparseMatrix other) {
        return toArrays().dropEntriesOf(other.toArrays()).matrix();
    }

    /** This square matrix with only the ascending columns {@code kept}, renumbered from 0. */
    public SparseMatrix keepColumns(int[] kept) {
        if (kept.length == rowCount()) {
            return this;
        }
        int[] numbers = new int[rowCount()];
        Arrays.fill(numbers, -1);
        for (int i = 0; i < kept.length; i++) {
            numbers[kept[i]] = i;
        }
        return toArrays().renumberColumns(numbers).matrix();
    }

    /** Only these rows, in a square matrix of a lower order. Their new numbers and their columns' must keep their order. */
    public SparseMatrix keepRows(int[] kept, int order, IntUnaryOperator newNumber) {
        int entries = entryCount(kept);
        CsrArrays arrays = new CsrArrays(new int[order + 1], new int[entries], new float[isOnes() ? 0 : entries]);
        int size = 0;
        for (int row : kept) {
            int length = rowLength(row);
            columns.get(start(row), arrays.columns, size, length);
            if (!isOnes()) {
                values.get(start(row), arrays.values, size, length);
            }
            size += length;
            arrays.offsets[newNumber.applyAsInt(row) + 1] = length;
        }
        for (int row = 0; row < order; row++) {
            arrays.offsets[row + 1] += arrays.offsets[row];
        }
        for (int entry = 0; entry < entries; entry++) {
            arrays.columns[entry] = newNumber.applyAsInt(arrays.columns[entry]);
        }
        return arrays.matrix();
    }

    static ByteBuffer allocate(Arena arena, long count, int bytesEach) {
        return arena.allocate(count * bytesEach, bytesEach).asByteBuffer().order(ByteOrder.nativeOrder());
    }

    private int[] copyOfOffsets() {
        int[] copy = new int[offsets.capacity()];
        offsets.get(0, copy);
        return copy;
    }

    private static FloatBuffer rowOfOnes(Arena arena, int[] offsets) {
        int longest = 0;
        for (int row = 1; row < offsets.length; row++) {
            longest = Math.max(longest, offsets[row] - offsets[row - 1]);
        }
        float[] ones = new float[longest];
        Arrays.fill(ones, 1);
        return copy(arena, ones, longest);
    }

    private static IntBuffer copy(Arena arena, int[] numbers, int count) {
        return allocate(arena, count, Integer.BYTES).asIntBuffer().put(0, numbers, 0, count);
    }

    private static FloatBuffer copy(Arena arena, float[] numbers, int count) {
        return allocate(arena, count, Float.BYTES).asFloatBuffer().put(0, numbers, 0, count);
    }
}
