package trihop.engine.network;

import java.util.Arrays;
import trihop.engine.internal.kernel.CsrArrays;

/** Builds symmetric matrices by counting, without a comparison sort. */
final class Symmetric {
    private Symmetric() {}

    /**
     * The matrix of the first {@code edges} pairs in {@code ends}, a repeated pair having its largest weight. Its rows are
     * unsorted until it has been through {@link #renumber}.
     *
     * @param weights empty for all ones
     */
    static CsrArrays unsorted(int size, int[] ends, float[] weights, int edges, boolean keepSelfLoops) {
        return bothDirections(mergeRepeats(underLowerEnd(size, ends, weights, edges), keepSelfLoops));
    }

    /** Repeats are merged in one triangle, which halves the work. It has no values if there are no weights. */
    private static CsrArrays underLowerEnd(int size, int[] ends, float[] weights, int edges) {
        int[] offsets = new int[size + 1];
        for (int edge = 0; edge < edges; edge++) {
            offsets[Math.min(ends[2 * edge], ends[2 * edge + 1]) + 1]++;
        }
        int[] next = accumulate(offsets);
        int[] columns = new int[edges];
        float[] values = new float[weights.length == 0 ? 0 : edges];
        for (int edge = 0; edge < edges; edge++) {
            int entry = next[Math.min(ends[2 * edge], ends[2 * edge + 1])]++;
            columns[entry] = Math.max(ends[2 * edge], ends[2 * edge + 1]);
            if (values.length > 0) {
                values[entry] = weights[edge];
            }
        }
        return new CsrArrays(offsets, columns, values);
    }

    /** Compacts {@code rows} in place. */
    private static CsrArrays mergeRepeats(CsrArrays rows, boolean keepSelfLoops) {
        int[] offsets = new int[rows.offsets.length];
        int[] lastEntry = new int[rows.rowCount()];
        Arrays.fill(lastEntry, -1);
        for (int row = 0; row < rows.rowCount(); row++) {
            offsets[row + 1] = mergeRow(rows, row, offsets[row], lastEntry, keepSelfLoops);
        }
        return new CsrArrays(offsets, rows.columns, rows.values);
    }

    private static int mergeRow(CsrArrays rows, int row, int start, int[] lastEntry, boolean keepSelfLoops) {
        int size = start;
        for (int entry = rows.offsets[row]; entry < rows.offsets[row + 1]; entry++) {
            int column = rows.columns[entry];
            boolean isNew = lastEntry[column] < start;
            if (column != row || keepSelfLoops) {
                int place = isNew ? size++ : lastEntry[column];
                lastEntry[column] = place;
                rows.columns[place] = column;
                if (rows.values.length > 0) {
                    rows.values[place] = isNew ? rows.values[entry] : Math.max(rows.values[place], rows.values[entry]);
                }
            }
        }
        return size;
    }

    private static CsrArrays bothDirections(CsrArrays triangle) {
        int[] offsets = new int[triangle.offsets.length];
        for (int row = 0; row < triangle.rowCount(); row++) {
            offsets[row + 1] += triangle.rowLength(row);
            for (int entry = triangle.offsets[row]; entry < triangle.offsets[row + 1]; entry++) {
                offsets[triangle.columns[entry] + 1] += triangle.columns[entry] == row ? 0 : 1;
            }
        }
        int[] next = accumulate(offsets);
        CsrArrays both = withRoom(offsets, triangle);
        for (int row = 0; row < triangle.rowCount(); row++) {
            System.arraycopy(triangle.columns, triangle.offsets[row], both.columns, next[row], triangle.rowLength(row));
            if (both.values.length > 0) {
                System.arraycopy(
                        triangle.values, triangle.offsets[row], both.values, next[row], triangle.rowLength(row));
            }
            next[row] += triangle.rowLength(row);
            transposeRow(triangle, row, row, row, both, next);
        }
        return both;
    }

    /** Turns counts into offsets, and returns a copy to advance. */
    private static int[] accumulate(int[] offsets) {
        for (int row = 1; row < offsets.length; row++) {
            offsets[row] += offsets[row - 1];
        }
        return offsets.clone();
    }

    /** With values only if {@code like} has any other than ones. */
    private static CsrArrays withRoom(int[] offsets, CsrArrays like) {
        int entries = offsets[offsets.length - 1];
        return new CsrArrays(offsets, new int[entries], new float[like.values.length == 0 ? 0 : entries]);
    }

    /** Appends each entry of a row, but for one column's, to the row of {@code to} that its column names, as column {@code as}. */
    private static void transposeRow(CsrArrays from, int row, int skipped, int as, CsrArrays to, int[] next) {
        for (int entry = from.offsets[row]; entry < from.offsets[row + 1]; entry++) {
            if (from.columns[entry] != skipped) {
                int place = next[from.columns[entry]]++;
                to.columns[place] = as;
                if (to.values.length > 0) {
                    to.values[place] = from.values[entry];
                }
            }
        }
    }

    /** Transposing a symmetric matrix in the new order sorts every row without a comparison. */
    static CsrArrays renumber(CsrArrays rows, int[] order) {
        int[] offsets = new int[order.length + 1];
        int[] next = new int[order.length];
        for (int protein = 0; protein < order.length; protein++) {
            int old = order[protein];
            next[old] = offsets[protein];
            offsets[protein + 1] = offsets[protein] + rows.offsets[old + 1] - rows.offsets[old];
        }
        CsrArrays sorted = withRoom(offsets, rows);
        for (int protein = 0; protein < order.length; protein++) {
            transposeRow(rows, order[protein], -1, protein, sorted, next);
        }
        return sorted;
    }
}
