package trihop.engine.sweep;

import org.jspecify.annotations.Nullable;
import trihop.engine.kernel.Panel;
import trihop.engine.kernel.SparseMatrix;

/** A set of pairs, each with source &lt; target, laid out as panels of consecutive sources and each panel's rows. */
public interface Region {
    /** Ascending, without repeats. */
    int[] sources();

    /** Every protein that is in some row: ascending, without repeats. */
    int[] targets();

    /** The target of each row, ascending within a panel. */
    int[] rows();

    default int panelCount() {
        return Math.ceilDiv(sources().length, Panel.LANES);
    }

    /** Like {@link #endRow}, it never falls from one panel to the next. */
    int firstRow(int panel);

    int endRow(int panel);

    /** The lanes of a row that belong to the region. */
    int wanted(Sources sources, int row);

    /** Whether any of its pairs may be an edge. */
    default boolean mayHoldEdges() {
        return true;
    }

    /** At least the lanes that are {@link #wanted}, told without the sources. */
    default int mayWant(int row) {
        return -1;
    }

    /** The pairs that {@link #wanted} will ask the sources about, as a symmetric matrix. */
    default @Nullable SparseMatrix excludedPairs() {
        return null;
    }
}
