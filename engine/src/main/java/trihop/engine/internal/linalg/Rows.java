package trihop.engine.internal.linalg;

import java.util.Arrays;
import trihop.engine.internal.kernel.SparseMatrix;

/** Loops over a matrix that is an array of rows. The JIT vectorises most by itself. */
public final class Rows {
    private Rows() {}

    public static void addMultiple(float[] sum, float factor, float[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * row[i];
        }
    }

    /** Of the first {@code count} values. */
    static double sumOfSquares(float[] values, int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += (double) values[i] * values[i];
        }
        return sum;
    }

    /** Adds factor × row × matrix, and skips the row's zeros. */
    public static void addProduct(float[] sum, float factor, float[] row, float[][] matrix) {
        for (int k = 0; k < row.length; k++) {
            if (row[k] != 0) {
                addMultiple(sum, factor * row[k], matrix[k]);
            }
        }
    }

    /** Sets {@code sum} to one row of sparse × rows. */
    public static void combine(SparseMatrix sparse, int row, float[][] rows, float[] sum) {
        Arrays.fill(sum, 0);
        for (int entry = sparse.start(row), end = sparse.end(row); entry < end; entry++) {
            addMultiple(sum, sparse.value(entry), rows[sparse.column(entry)]);
        }
    }
}
