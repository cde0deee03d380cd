package trihop.engine.internal.linalg;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** The working storage of an eigenproblem, column by column as LAPACK needs it. Results leave it as a {@link DenseMatrix}. */
final class LapackMatrix {
    final int rows;
    final int columns;
    private final MemorySegment cells;

    /** All 0. */
    LapackMatrix(Arena arena, int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        cells = arena.allocate(DenseMatrix.bytes(rows, columns), 64);
    }

    float get(int row, int column) {
        return cells.get(JAVA_FLOAT, offset(row, column));
    }

    void set(int row, int column, float value) {
        cells.set(JAVA_FLOAT, offset(row, column), value);
    }

    void getColumn(int column, float[] to) {
        MemorySegment.copy(cells, JAVA_FLOAT, offset(0, column), to, 0, rows);
    }

    void setColumn(int column, float[] values) {
        MemorySegment.copy(values, 0, cells, JAVA_FLOAT, offset(0, column), rows);
    }

    /** Sets each column to a row of the other matrix. */
    void setColumns(DenseMatrix other) {
        float[] row = new float[rows];
        for (int column = 0; column < columns; column++) {
            other.getRow(column, row);
            setColumn(column, row);
        }
    }

    void clear() {
        cells.fill((byte) 0);
    }

    /** Of a row's cell in the first column. */
    long address(int row) {
        return cells.address() + offset(row, 0);
    }

    private long offset(int row, int column) {
        return Float.BYTES * ((long) column * rows + row);
    }
}
