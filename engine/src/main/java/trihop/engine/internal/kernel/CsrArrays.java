package trihop.engine.internal.kernel;

import java.lang.foreign.Arena;

/** The arrays of a {@link SparseMatrix} while its structure is being built or changed. No values stand for ones. */
public final class CsrArrays {
    public final int[] offsets;
    public final int[] columns;
    public final float[] values;

    public CsrArrays(int[] offsets, int[] columns, float[] values) {
        this.offsets = offsets;
        this.columns = columns;
        this.values = values;
    }

    public int rowCount() {
        return offsets.length - 1;
    }

    public int rowLength(int row) {
        return offsets[row + 1] - offsets[row];
    }

    public float value(int entry) {
        return values.length == 0 ? 1 : values[entry];
    }

    /** A copy that the garbage collector frees. */
    public SparseMatrix matrix() {
        return new SparseMatrix(Arena.ofAuto(), this);
    }

    /** This square matrix plus the identity. */
    CsrArrays plusIdentity() {
        int room = columns.length + rowCount();
        CsrArrays sum = new CsrArrays(new int[offsets.length], new int[room], new float[room]);
        int size = 0;
        for (int row = 0; row < rowCount(); row++) {
            int entry = offsets[row];
            int end = offsets[row + 1];
            for (; entry < end && columns[entry] < row; entry++) {
                sum.set(size++, columns[entry], value(entry));
            }
            sum.set(size++, row, 1 + (entry < end && columns[entry] == row ? value(entry++) : 0));
            for (; entry < end; entry++) {
                sum.set(size++, columns[entry], value(entry));
            }
            sum.offsets[row + 1] = size;
        }
        return sum;
    }

    /** Drops the entries where {@code other} has one. The rest move to the front of these arrays. */
    public CsrArrays dropEntriesOf(CsrArrays other) {
        int[] kept = new int[offsets.length];
        for (int row = 0; row < rowCount(); row++) {
            kept[row + 1] = dropInRow(row, other, kept[row]);
        }
        return new CsrArrays(kept, columns, values);
    }

    /** Gives each column a new number, or drops it if that is −1. The rest move to the front of these arrays. */
    CsrArrays renumberColumns(int[] numbers) {
        int[] kept = new int[offsets.length];
        for (int row = 0; row < rowCount(); row++) {
            kept[row + 1] = renumberRow(row, numbers, kept[row]);
        }
        return new CsrArrays(kept, columns, values);
    }

    private int dropInRow(int row, CsrArrays other, int first) {
        int size = first;
        int next = other.offsets[row];
        int end = other.offsets[row + 1];
        for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
            while (next < end && other.columns[next] < columns[entry]) {
                next++;
            }
            if (next == end || other.columns[next] != columns[entry]) {
                set(size++, columns[entry], value(entry));
            }
        }
        return size;
    }

    private int renumberRow(int row, int[] numbers, int first) {
        int size = first;
        for (int entry = offsets[row]; entry < offsets[row + 1]; entry++) {
            if (numbers[columns[entry]] >= 0) {
                set(size++, numbers[columns[entry]], value(entry));
            }
        }
        return size;
    }

    private void set(int entry, int column, float value) {
        columns[entry] = column;
        if (values.length > 0) {
            values[entry] = value;
        }
    }
}
