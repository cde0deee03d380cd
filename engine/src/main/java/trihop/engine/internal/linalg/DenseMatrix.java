package trihop.engine.internal.linalg;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static trihop.engine.internal.kernel.DenseKernels.DEPTH;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.IntToDoubleFunction;
import trihop.engine.internal.kernel.DenseKernels;
import trihop.engine.sweep.Workers;

/**
 * A dense float32 matrix off the heap, which lives as long as its arena. The columns are cut into blocks of
 * {@link DenseKernels#DEPTH}, and a block holds its piece of every row in turn, so that a product reads it in address order.
 */
public final class DenseMatrix {
    /** For each row and column: eight panels of floats, and half as much again to transpose a block. */
    private static final int SCRATCH_BYTES = 1536;

    public final int rows;
    public final int columns;
    private final MemorySegment[] blocks;

    /** All 0. */
    public DenseMatrix(Arena arena, int rows, int columns, Workers workers) {
        this.rows = rows;
        this.columns = columns;
        blocks = new MemorySegment[Math.ceilDiv(columns, DEPTH)];
        // On every thread, since touching fresh pages is slow.
        workers.run(
                "Preparing",
                blocks.length,
                false,
                () -> block -> blocks[block] = arena.allocate(JAVA_FLOAT, (long) rows * depth(block)));
    }

    /** From rows of equal length. */
    public static DenseMatrix of(Arena arena, float[][] rows, Workers workers) {
        DenseMatrix matrix = new DenseMatrix(arena, rows.length, rows.length == 0 ? 0 : rows[0].length, workers);
        for (int row = 0; row < rows.length; row++) {
            matrix.setRow(row, rows[row]);
        }
        return matrix;
    }

    public static long bytes(int rows, int columns) {
        return (long) Float.BYTES * rows * columns;
    }

    /** With what each thread needs to multiply such a matrix. */
    public static long bytesWithScratch(int rows, int columns, Workers workers) {
        return bytes(rows, columns) + (long) workers.threads() * SCRATCH_BYTES * ((long) rows + columns);
    }

    public float get(int row, int column) {
        return blocks[column / DEPTH].getAtIndex(JAVA_FLOAT, (long) row * depth(column / DEPTH) + column % DEPTH);
    }

    public void set(int row, int column, float value) {
        blocks[column / DEPTH].setAtIndex(JAVA_FLOAT, (long) row * depth(column / DEPTH) + column % DEPTH, value);
    }

    public void getRow(int row, float[] to) {
        for (int block = 0; block < blocks.length; block++) {
            read(block, (long) row * depth(block), to, block * DEPTH, depth(block));
        }
    }

    public void setRow(int row, float[] values) {
        setCells(row, 0, values, 0, columns);
    }

    /** Sets {@code count} cells of a row, from {@code firstColumn} on, to the values from {@code at} on. */
    public void setCells(int row, int firstColumn, float[] values, int at, int count) {
        for (int done = 0, length; done < count; done += length) {
            int block = (firstColumn + done) / DEPTH;
            int skipped = (firstColumn + done) % DEPTH;
            length = Math.min(count - done, DEPTH - skipped);
            write(block, (long) row * depth(block) + skipped, values, at + done, length);
        }
    }

    /** Sets this to another matrix times diag(factor). */
    public void scaleColumns(DenseMatrix other, IntToDoubleFunction factor) {
        float[] factors = new float[columns];
        for (int column = 0; column < columns; column++) {
            factors[column] = (float) factor.applyAsDouble(column);
        }
        float[] cells = new float[columns];
        for (int row = 0; row < rows; row++) {
            other.getRow(row, cells);
            for (int column = 0; column < cells.length; column++) {
                cells[column] *= factors[column];
            }
            setRow(row, cells);
        }
    }

    public int blocks() {
        return blocks.length;
    }

    /** The number of columns in a block; only the last has fewer than the most. */
    public int depth(int block) {
        return Math.min(DEPTH, columns - block * DEPTH);
    }

    /** Copies {@code count} cells, from cell {@code first} of a block on. A row's piece starts at row × depth. */
    public void read(int block, long first, float[] to, int at, int count) {
        MemorySegment.copy(blocks[block], JAVA_FLOAT, Float.BYTES * first, to, at, count);
    }

    public void write(int block, long first, float[] from, int at, int count) {
        MemorySegment.copy(from, at, blocks[block], JAVA_FLOAT, Float.BYTES * first, count);
    }
}
