package trihop.engine.internal.kernel;

import java.lang.foreign.Arena;
import java.nio.LongBuffer;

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

    /** For intersecting many rows with this one, on one thread. */
    public Mask mask(int row) {
        return new Mask(row);
    }

    public final class Mask {
        private final long[] own = new long[length];
        private final long[] other = new long[length];

        private Mask(int row) {
            words.get(row * length, own);
        }

        /**
         * Bit i of the result tells whether {@code row} has the mask's i-th column.
         *
         * @param out has a bit for each of those columns, and one to spare
         */
        public void intersect(int row, long[] out) {
            words.get(row * length, other);
            long filling = 0;
            int size = 0;
            for (int word = 0; word < own.length; word++) {
                long bits = Long.compress(other[word], own[word]);
                int next = size + Long.bitCount(own[word]);
                filling |= bits << size;
                if (next / Long.SIZE > size / Long.SIZE) {
                    out[size / Long.SIZE] = filling;
                    // In two steps, since a shift by 64 would do nothing.
                    filling = bits >>> 1 >>> ~size;
                }
                size = next;
            }
            out[size / Long.SIZE] = filling;
        }
    }
}
