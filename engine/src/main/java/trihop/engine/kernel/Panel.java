package trihop.engine.kernel;

import java.util.Arrays;

/** A dense matrix of {@value #LANES} columns, row-major. A row is two cache lines, and a set of lanes is an int. */
public final class Panel {
    public static final int LANES = Integer.SIZE;

    /** After the 16-byte array header, this puts rows on cache lines under -XX:ObjectAlignmentInBytes=64. */
    private static final int PADDING = 12;

    /** Lane l of row r is {@code cells[offset(r) + l]}. */
    public final float[] cells;

    public Panel(int rows) {
        cells = new float[offset(rows)];
    }

    public static int offset(int row) {
        return PADDING + row * LANES;
    }

    public float get(int row, int lane) {
        return cells[offset(row) + lane];
    }

    public void set(int row, int lane, float value) {
        cells[offset(row) + lane] = value;
    }

    /** This panel if it has room for the rows, or else a new one; those rows are 0. */
    public Panel clearedWithRows(int rows) {
        if (offset(rows) > cells.length) {
            return new Panel(rows);
        }
        Arrays.fill(cells, 0, offset(rows), 0);
        return this;
    }

    public void clear() {
        Arrays.fill(cells, 0);
    }
}
