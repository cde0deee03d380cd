package trihop.engine.network;

import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.sweep.Workers;

/**
 * Sorts entries into the rows of a matrix by counting. The entries come in parts, one for each thread. Within a row they keep
 * their order, part after part.
 */
final class RowSort {
    private static final int ENTRIES_WORTH_A_THREAD = 1 << 18;
    /** A part has a counter for every row, so it needs several entries for each to repay them. */
    private static final int ENTRIES_PER_COUNTER = 8;

    /** Adds to each row's count the entries that a part has for it. */
    @FunctionalInterface
    interface Counter {
        void count(int part, int[] counts);
    }

    /** Writes each of a part's entries at its row's next place, and advances that. */
    @FunctionalInterface
    interface Placer {
        void place(int part, int[] next, CsrArrays to);
    }

    final int parts;
    private final int[] order;
    private final int rows;
    private final Workers workers;

    /** @param order for each row of the result, the number under which its entries are counted and placed */
    RowSort(int[] order, int entries, Workers workers) {
        this.order = order;
        rows = order.length;
        this.workers = workers.silent();
        parts = Math.clamp(
                entries / Math.max(ENTRIES_WORTH_A_THREAD, ENTRIES_PER_COUNTER * rows), 1, workers.threads());
    }

    CsrArrays run(boolean hasValues, Counter counter, Placer placer) {
        int[][] next = new int[parts][rows];
        workers.run("", parts, false, () -> part -> counter.count(part, next[part]));
        int[] offsets = new int[rows + 1];
        for (int row = 0; row < rows; row++) {
            offsets[row + 1] = startParts(next, order[row], offsets[row]);
        }
        CsrArrays sorted = new CsrArrays(offsets, new int[offsets[rows]], new float[hasValues ? offsets[rows] : 0]);
        workers.run("", parts, false, () -> part -> placer.place(part, next[part], sorted));
        return sorted;
    }

    /** The first row of a part, if the rows of a matrix with these offsets are shared evenly by their entries. */
    int firstRow(int part, int[] offsets) {
        int entry = (int) ((long) offsets[rows] * part / parts);
        // Empty rows repeat an offset, and the search may end at any of them.
        return part == 0 ? 0 : part == parts ? rows : Ascending.firstFrom(offsets, 0, rows, entry);
    }

    /** Turns a row's counts into places, and returns its end. */
    private static int startParts(int[][] counts, int row, int start) {
        int end = start;
        for (int[] ofPart : counts) {
            int count = ofPart[row];
            ofPart[row] = end;
            end += count;
        }
        return end;
    }
}
