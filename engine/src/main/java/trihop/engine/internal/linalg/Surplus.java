package trihop.engine.internal.linalg;

import java.util.Arrays;
import java.util.BitSet;
import org.agrona.collections.IntArrayList;
import trihop.engine.internal.kernel.SparseMatrix;

/**
 * The rows of a symmetric matrix that outnumber their partners by the most, as a hub's leaves do. No two of them share an entry,
 * and the matrix has at least that surplus of eigenvalues 0. They are the rows that some largest matching of rows to columns leaves
 * out (Dulmage and Mendelsohn 1958).
 */
final class Surplus {
    private static final int NONE = -1;

    final BitSet rows = new BitSet();
    /** The columns in which they have entries. */
    final BitSet partners = new BitSet();

    private final SparseMatrix matrix;
    private final int[] rowOfColumn;
    private final int[] columnOfRow;
    /** For each column in a search, the row from which it was reached. */
    private final int[] reachedFrom;

    private final IntArrayList searched = new IntArrayList();

    Surplus(SparseMatrix matrix) {
        this.matrix = matrix;
        rowOfColumn = new int[matrix.rowCount()];
        Arrays.fill(rowOfColumn, NONE);
        columnOfRow = rowOfColumn.clone();
        reachedFrom = rowOfColumn.clone();
        // The last rows are the shortest, and have the least choice.
        for (int row = matrix.rowCount() - 1; row >= 0; row--) {
            match(row);
        }
    }

    int size() {
        return rows.cardinality() - partners.cardinality();
    }

    /** What a failed search has reached can never be matched otherwise, so it stays marked and is not searched again. */
    private void match(int start) {
        searched.clear();
        int free = search(start);
        for (int next = 0; free == NONE && next < searched.size(); next++) {
            free = search(rowOfColumn[searched.getInt(next)]);
        }
        if (free == NONE) {
            rows.set(start);
            for (int column : searched.toIntArray()) {
                partners.set(column);
                rows.set(rowOfColumn[column]);
            }
            return;
        }
        for (int column = free, before; column != NONE; column = before) {
            int row = reachedFrom[column];
            before = columnOfRow[row];
            columnOfRow[row] = column;
            rowOfColumn[column] = row;
        }
        for (int column : searched.toIntArray()) {
            reachedFrom[column] = NONE;
        }
    }

    /** Adds a row's new columns to the search, until one is free. It returns that. */
    private int search(int row) {
        for (int entry = matrix.end(row) - 1; entry >= matrix.start(row); entry--) {
            int column = matrix.column(entry);
            if (reachedFrom[column] == NONE) {
                reachedFrom[column] = row;
                searched.addInt(column);
                if (rowOfColumn[column] == NONE) {
                    return column;
                }
            }
        }
        return NONE;
    }
}
