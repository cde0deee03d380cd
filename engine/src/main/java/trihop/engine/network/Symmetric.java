package trihop.engine.network;

import java.util.Arrays;
import java.util.List;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.sweep.Workers;

/** Builds symmetric matrices by counting, without a comparison sort. */
final class Symmetric {
    /** For a matrix that is a small part of its job. */
    static final Workers ONE_THREAD = Workers.of(1);

    private Symmetric() {}

    /**
     * The matrix of these edges, a repeated pair having its largest weight. Its rows are unsorted until it has been through
     * {@link #renumber}.
     */
    static CsrArrays unsorted(int size, List<EdgeBlock> blocks, boolean keepSelfLoops, Workers workers) {
        int edges = 0;
        boolean weighted = false;
        for (EdgeBlock block : blocks) {
            edges += block.size();
            weighted |= block.weights().length > 0;
        }
        RowSort sort = new RowSort(Ascending.upTo(size), edges, workers);
        // Repeats are merged in one triangle, which halves the work.
        CsrArrays triangle = sort.run(
                weighted,
                (part, counts) -> {
                    for (int block = part; block < blocks.size(); block += sort.parts) {
                        countLowerEnds(blocks.get(block), counts);
                    }
                },
                (part, next, to) -> {
                    for (int block = part; block < blocks.size(); block += sort.parts) {
                        placeUnderLowerEnds(blocks.get(block), next, to);
                    }
                });
        return bothDirections(triangle, keepSelfLoops, sort);
    }

    private static void countLowerEnds(EdgeBlock block, int[] counts) {
        int[] ends = block.ends();
        for (int edge = 0, end = block.size(); edge < end; edge++) {
            counts[Math.min(ends[2 * edge], ends[2 * edge + 1])]++;
        }
    }

    private static void placeUnderLowerEnds(EdgeBlock block, int[] next, CsrArrays to) {
        int[] ends = block.ends();
        float[] weights = block.weights();
        for (int edge = 0, end = block.size(); edge < end; edge++) {
            int entry = next[Math.min(ends[2 * edge], ends[2 * edge + 1])]++;
            to.columns[entry] = Math.max(ends[2 * edge], ends[2 * edge + 1]);
            if (to.values.length > 0) {
                to.values[entry] = weights.length == 0 ? 1 : weights[edge];
            }
        }
    }

    private static CsrArrays bothDirections(CsrArrays triangle, boolean keepSelfLoops, RowSort sort) {
        int[] offsets = triangle.offsets;
        int[] ends = new int[triangle.rowCount()];
        return sort.run(
                triangle.values.length > 0,
                (part, counts) -> {
                    int[] lastEntry = new int[ends.length];
                    Arrays.fill(lastEntry, -1);
                    for (int row = sort.firstRow(part, offsets), end = sort.firstRow(part + 1, offsets);
                            row < end;
                            row++) {
                        ends[row] = mergeRepeats(triangle, row, lastEntry, keepSelfLoops);
                        counts[row] += ends[row] - offsets[row];
                        countColumns(triangle, row, ends[row], row, counts);
                    }
                },
                (part, next, to) -> {
                    for (int row = sort.firstRow(part, offsets), end = sort.firstRow(part + 1, offsets);
                            row < end;
                            row++) {
                        copyRow(triangle, row, ends[row], to, next);
                        transposeRow(triangle, row, ends[row], row, row, to, next);
                    }
                });
    }

    /** Compacts a row where it lies, and returns its new end. */
    private static int mergeRepeats(CsrArrays rows, int row, int[] lastEntry, boolean keepSelfLoops) {
        int start = rows.offsets[row];
        int size = start;
        for (int entry = start, end = rows.offsets[row + 1]; entry < end; entry++) {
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

    /** Transposing a symmetric matrix in the new order sorts every row without a comparison. */
    static CsrArrays renumber(CsrArrays rows, int[] order, Workers workers) {
        int[] offsets = new int[order.length + 1];
        for (int protein = 0; protein < order.length; protein++) {
            offsets[protein + 1] = offsets[protein] + rows.rowLength(order[protein]);
        }
        RowSort sort = new RowSort(order, offsets[order.length], workers);
        return sort.run(
                rows.values.length > 0,
                (part, counts) -> {
                    for (int x = sort.firstRow(part, offsets), end = sort.firstRow(part + 1, offsets); x < end; x++) {
                        countColumns(rows, order[x], rows.offsets[order[x] + 1], -1, counts);
                    }
                },
                (part, next, to) -> {
                    for (int x = sort.firstRow(part, offsets), end = sort.firstRow(part + 1, offsets); x < end; x++) {
                        transposeRow(rows, order[x], rows.offsets[order[x] + 1], -1, x, to, next);
                    }
                });
    }

    private static void countColumns(CsrArrays from, int row, int end, int skipped, int[] counts) {
        for (int entry = from.offsets[row]; entry < end; entry++) {
            counts[from.columns[entry]] += from.columns[entry] == skipped ? 0 : 1;
        }
    }

    private static void copyRow(CsrArrays from, int row, int end, CsrArrays to, int[] next) {
        int start = from.offsets[row];
        System.arraycopy(from.columns, start, to.columns, next[row], end - start);
        if (to.values.length > 0) {
            System.arraycopy(from.values, start, to.values, next[row], end - start);
        }
        next[row] += end - start;
    }

    /** Appends each entry of a row, but for one column's, to the row of {@code to} that its column names, as column {@code as}. */
    private static void transposeRow(CsrArrays from, int row, int end, int skipped, int as, CsrArrays to, int[] next) {
        for (int entry = from.offsets[row]; entry < end; entry++) {
            if (from.columns[entry] != skipped) {
                int place = next[from.columns[entry]]++;
                to.columns[place] = as;
                if (to.values.length > 0) {
                    to.values[place] = from.values[entry];
                }
            }
        }
    }
}
