package trihop.engine.dense;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.IntToDoubleFunction;

/** A dense float32 matrix off the heap, column by column as {@link Lapack} reads it. It lives as long as its arena. */
public final class Matrix {
    public final int rows;
    public final int columns;
    private final MemorySegment cells;

    /** All 0. */
    public Matrix(Arena arena, int rows, int columns) {
        this(arena.allocate(bytes(rows, columns), 64), rows, columns);
    }

    private Matrix(MemorySegment cells, int rows, int columns) {
        this.cells = cells;
        this.rows = rows;
        this.columns = columns;
    }

    public static long bytes(int rows, int columns) {
        return (long) Float.BYTES * rows * columns;
    }

    public float get(int row, int column) {
        return cells.get(JAVA_FLOAT, offset(row, column));
    }

    public void set(int row, int column, float value) {
        cells.set(JAVA_FLOAT, offset(row, column), value);
    }

    public float[] column(int column) {
        return cells.asSlice(offset(0, column), bytes(rows, 1)).toArray(JAVA_FLOAT);
    }

    public void setColumn(int column, float[] values) {
        MemorySegment.copy(values, 0, cells, JAVA_FLOAT, offset(0, column), rows);
    }

    /** A view that shares these columns' cells. */
    public Matrix slice(int firstColumn, int count) {
        return new Matrix(cells.asSlice(offset(0, firstColumn), bytes(rows, count)), rows, count);
    }

    /** Sets this to another matrix times diag(factor). */
    public void scaleColumns(Matrix other, IntToDoubleFunction factor) {
        for (int column = 0; column < columns; column++) {
            float[] values = other.column(column);
            float scale = (float) factor.applyAsDouble(column);
            for (int row = 0; row < rows; row++) {
                values[row] *= scale;
            }
            setColumn(column, values);
        }
    }

    /** Copies the lower triangle over the upper, in blocks that fit the cache. */
    void mirror() {
        int block = 32;
        for (int first = 0; first < columns; first += block) {
            for (int row = first + 1; row < rows; row++) {
                for (int column = first; column < Math.min(row, first + block); column++) {
                    set(/* row= */ column, /* column= */ row, get(row, column));
                }
            }
        }
    }

    long address(int row, int column) {
        return cells.asSlice(offset(row, column)).address();
    }

    private long offset(int row, int column) {
        return Float.BYTES * ((long) column * rows + row);
    }
}
