package trihop.engine.internal.linalg;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.lang.foreign.Arena;
import trihop.engine.internal.kernel.CsrArrays;
import trihop.engine.internal.kernel.SparseMatrix;

/** Builds a {@link SparseMatrix} row by row, each row's columns ascending. */
public final class SparseRows {
    private final IntArrayList offsets = IntArrayList.of(0);
    private final IntArrayList columns = new IntArrayList();
    private final FloatArrayList values = new FloatArrayList();

    public void add(int column, double value) {
        columns.add(column);
        values.add((float) value);
    }

    public void addRow(IntList rowColumns, FloatList rowValues) {
        columns.addAll(rowColumns);
        values.addAll(rowValues);
        endRow();
    }

    public void endRow() {
        offsets.add(columns.size());
    }

    public SparseMatrix build() {
        return take(Arena.ofAuto());
    }

    /** A matrix that lives as long as the arena. The builder is left empty, and keeps its room for the next. */
    public SparseMatrix take(Arena arena) {
        SparseMatrix matrix =
                new SparseMatrix(arena, new CsrArrays(offsets.toIntArray(), columns.elements(), values.elements()));
        offsets.size(1);
        columns.clear();
        values.clear();
        return matrix;
    }
}
