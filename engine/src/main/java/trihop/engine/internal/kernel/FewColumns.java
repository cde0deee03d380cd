package trihop.engine.internal.kernel;

/**
 * A few columns of a matrix whose entries lie symmetrically, renumbered from 0. They are read from the rows of the same
 * numbers, so the rest of the matrix is never visited. They stay on the heap, because they last for only one query.
 */
public final class FewColumns {
    private final int[] offsets;
    private final int[] columns;
    private final float[] values;

    /** @param kept ascending */
    public FewColumns(SparseMatrix matrix, int[] kept) {
        offsets = rowEnds(matrix, kept);
        columns = new int[offsets[matrix.rowCount()]];
        values = new float[columns.length];
        // Each row is filled from its end, which leaves its offset at its start.
        for (int column = kept.length - 1; column >= 0; column--) {
            prepend(matrix, kept[column], column);
        }
    }

    /** Multiplies rows of another matrix by these columns, on one thread. */
    public final class Multiplier {
        private final RowWindow window;

        public Multiplier(SparseMatrix first) {
            window = new RowWindow(first);
        }

        /**
         * Adds one row of the product to {@code sums}: column c at {@code start + c × stride}. A sum has the terms of
         * {@link SparseKernels#scatter}, in the order of the row's entries.
         */
        public void addRow(int row, float[] sums, int start, int stride) {
            window.moveTo(row);
            int[] middles = window.columns;
            float[] factors = window.values;
            for (int entry = window.from, end = window.to; entry < end; entry++) {
                for (int next = offsets[middles[entry]], last = offsets[middles[entry] + 1]; next < last; next++) {
                    sums[start + columns[next] * stride] += values[next] * factors[entry];
                }
            }
        }
    }

    private static int[] rowEnds(SparseMatrix matrix, int[] kept) {
        int[] ends = new int[matrix.rowCount() + 1];
        for (int column : kept) {
            for (int row : matrix.columnsOf(column)) {
                ends[row]++;
            }
        }
        for (int row = 0, total = 0; row < ends.length; row++) {
            total += ends[row];
            ends[row] = total;
        }
        return ends;
    }

    private void prepend(SparseMatrix matrix, int column, int newColumn) {
        for (int row : matrix.columnsOf(column)) {
            int entry = --offsets[row];
            columns[entry] = newColumn;
            values[entry] = matrix.isOnes() ? 1 : matrix.get(row, column);
        }
    }
}
