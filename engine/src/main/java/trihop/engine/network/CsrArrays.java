package trihop.engine.network;

import trihop.engine.internal.kernel.SparseMatrix;

/** The arrays of a sparse matrix while it is being built. No values stand for ones. */
final class CsrArrays {
    final int[] offsets;
    final int[] columns;
    final float[] values;

    CsrArrays(int[] offsets, int[] columns, float[] values) {
        this.offsets = offsets;
        this.columns = columns;
        this.values = values;
    }

    static CsrArrays copyOf(SparseMatrix matrix) {
        return new CsrArrays(matrix.copyOfOffsets(), matrix.copyOfColumns(), matrix.copyOfValues());
    }

    int rowCount() {
        return offsets.length - 1;
    }

    int rowLength(int row) {
        return offsets[row + 1] - offsets[row];
    }

    SparseMatrix matrix() {
        return new SparseMatrix(offsets, columns, values);
    }
}
