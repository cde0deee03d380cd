package trihop.engine.internal.kernel;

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

    public static Panel[] several(int count, int rows) {
        Panel[] panels = new Panel[count];
        for (int i = 0; i < count; i++) {
            panels[i] = new Panel(rows);
        }
        return panels;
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

    public void clearFrom(int row) {
        Arrays.fill(cells, offset(row), cells.length, 0);
    }

    /** Sets the first {@value #LANES} rows to the transpose of another panel's. */
    public void transpose(Panel other) {
        for (int row = 0; row < LANES; row++) {
            transposeRow(other.cells, row, cells);
        }
    }

    private static void transposeRow(float[] from, int row, float[] to) {
        for (int lane = 0; lane < LANES; lane++) {
            to[offset(row) + lane] = from[offset(lane) + row];
        }
    }

    /** Adds the first rows of another panel to this one's. */
    public void add(Panel other, int rows) {
        float[] terms = other.cells;
        for (int cell = offset(0); cell < offset(rows); cell++) {
            cells[cell] += terms[cell];
        }
    }

    /** Sets each cell to the square of another panel's. */
    public void square(Panel other) {
        float[] roots = other.cells;
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = roots[cell] * roots[cell];
        }
    }

    /** Sets each lane to one of {@value #LANES} equally long columns. */
    public void setLanes(float[][] columns) {
        // A stretch of rows at a time, which stays in the L1 cache for all the lanes.
        for (int first = 0; first < columns[0].length; first += 2 * LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                setLane(lane, columns[lane], first, Math.min(columns[lane].length, first + 2 * LANES));
            }
        }
    }

    /** The reverse of {@link #setLanes}. */
    public void getLanes(float[][] columns) {
        for (int first = 0; first < columns[0].length; first += 2 * LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                getLane(lane, columns[lane], first, Math.min(columns[lane].length, first + 2 * LANES));
            }
        }
    }

    private void getLane(int lane, float[] column, int first, int end) {
        for (int row = first; row < end; row++) {
            column[row] = cells[offset(row) + lane];
        }
    }

    private void setLane(int lane, float[] column, int first, int end) {
        for (int row = first; row < end; row++) {
            cells[offset(row) + lane] = column[row];
        }
    }
}
