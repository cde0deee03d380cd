package trihop.engine.internal.kernel;

import java.lang.foreign.Arena;
import java.nio.LongBuffer;
import java.util.Arrays;

/** The first rows of a square sparse matrix as off-heap bitsets: those that are so full that a bitset is the smaller form. */
public final class BitRows {
    /** How many rows it has. */
    public final int count;

    private final int length;
    private final LongBuffer words;

    /** The matrix's rows must go from the longest to the shortest. */
    public BitRows(SparseMatrix matrix, Arena arena) {
        length = Math.ceilDiv(matrix.rowCount(), Long.SIZE);
        int rows = 0;
        while (rows < matrix.rowCount() && matrix.rowLength(rows) >= 2 * length) {
            rows++;
        }
        count = rows;
        words = SparseMatrix.allocate(arena, (long) count * length, Long.BYTES).asLongBuffer();
        for (int row = 0; row < count; row++) {
            long[] bits = new long[length];
            for (int column : matrix.columnsOf(row)) {
                bits[column / Long.SIZE] |= 1L << column;
            }
            words.put(row * length, bits);
        }
    }

    public boolean get(int row, int column) {
        return (words.get(row * length + column / Long.SIZE) >>> column & 1) != 0;
    }

    /**
     * Intersects two rows. Bit i of the result tells whether {@code row} has the i-th column that {@code within} has.
     *
     * @param out has a bit for each of those columns, and two words to spare
     */
    public void intersect(int row, int within, long[] out) {
        Arrays.fill(out, 0);
        for (int word = 0, size = 0; word < length; word++) {
            long mask = words.get(within * length + word);
            long bits = Long.compress(words.get(row * length + word), mask);
            out[size >>> 6] |= bits << size;
            // In two steps, since a shift by 64 would do nothing.
            out[(size >>> 6) + 1] |= bits >>> 1 >>> ~size;
            size += Long.bitCount(mask);
        }
    }
}
