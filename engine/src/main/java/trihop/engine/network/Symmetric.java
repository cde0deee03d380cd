package trihop.engine.network;

import java.util.Arrays;
import trihop.engine.kernel.SparseMatrix;

/** Builds symmetric matrices by counting, without a comparison sort. */
final class Symmetric {
    private Symmetric() {}

    /**
     * The matrix of the first {@code edges} pairs in {@code ends}, a repeated pair having its largest weight. Its rows are
     * unsorted and its arrays have room to spare, until it has been through {@link #renumber}.
     */
    static SparseMatrix unsorted(int size, int[] ends, float[] weights, int edges, boolean keepSelfLoops) {
        return mergeRepeats(bothDirections(size, ends, weights, edges), keepSelfLoops);
    }

    /** Each edge under both of its ends, rows unsorted. */
    private static SparseMatrix bothDirections(int size, int[] ends, float[] weights, int edges) {
        int entries = 2 * edges;
        int[] offsets = new int[size + 1];
        for (int i = 0; i < entries; i++) {
            offsets[ends[i] + 1]++;
        }
        for (int row = 1; row < offsets.length; row++) {
            offsets[row] += offsets[row - 1];
        }
        int[] next = offsets.clone();
        int[] columns = new int[entries];
        float[] values = new float[entries];
        for (int i = 0; i < entries; i++) {
            int entry = next[ends[i]]++;
            columns[entry] = ends[i ^ 1];
            values[entry] = weights[i / 2];
        }
        return new SparseMatrix(offsets, columns, values);
    }

    /** Compacts {@code rows} in place. */
    private static SparseMatrix mergeRepeats(SparseMatrix rows, boolean keepSelfLoops) {
        int[] offsets = new int[rows.offsets.length];
        int[] lastEntry = new int[rows.rowCount()];
        Arrays.fill(lastEntry, -1);
        int size = 0;
        for (int row = 0; row < rows.rowCount(); row++) {
            for (int entry = rows.offsets[row]; entry < rows.offsets[row + 1]; entry++) {
                int column = rows.columns[entry];
                int earlier = lastEntry[column];
                if (earlier >= offsets[row]) {
                    rows.values[earlier] = Math.max(rows.values[earlier], rows.values[entry]);
                } else if (column != row || keepSelfLoops) {
                    lastEntry[column] = size;
                    rows.columns[size] = column;
                    rows.values[size++] = rows.values[entry];
                }
            }
            offsets[row + 1] = size;
        }
        return new SparseMatrix(offsets, rows.columns, rows.values);
    }

    /** Transposing a symmetric matrix in the new order sorts every row without a comparison. */
    static SparseMatrix renumber(SparseMatrix rows, int[] order) {
        int[] offsets = new int[order.length + 1];
        int[] next = new int[order.length];
        for (int protein = 0; protein < order.length; protein++) {
            int old = order[protein];
            next[old] = offsets[protein];
            offsets[protein + 1] = offsets[protein] + rows.offsets[old + 1] - rows.offsets[old];
        }
        int[] columns = new int[offsets[order.length]];
        float[] values = new float[columns.length];
        for (int protein = 0; protein < order.length; protein++) {
            for (int entry = rows.offsets[order[protein]]; entry < rows.offsets[order[protein] + 1]; entry++) {
                int to = next[rows.columns[entry]]++;
                columns[to] = protein;
                values[to] = rows.values[entry];
            }
        }
        return new SparseMatrix(offsets, columns, values);
    }
}
