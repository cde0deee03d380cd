package trihop.engine.internal.sweep;

import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.PanelLayout;

/** A set of pairs, each with source &lt; target, for a sweep to score. */
public interface Region extends PanelLayout {

    /** Every protein that is in some row: ascending, without repeats. */
    int[] targets();

    /** For {@code count} rows from {@code first} on, writes the lanes that belong to the region. */
    void findWanted(Sources sources, int first, int count, int[] wanted);

    /** Whether any of its pairs may be an edge. */
    default boolean mayHoldEdges() {
        return true;
    }

    /** The lanes that this row may need, known before the sources are loaded. It may include further lanes. */
    default int mayWant(int row) {
        return -1;
    }

    /** How many of a panel's lanes its rows before this one {@link #mayWant}. */
    default long cellsBefore(int panel, int row) {
        return (long) laneCount(panel) * (row - firstRow(panel));
    }

    default int laneCount(int panel) {
        return Math.min(Panel.LANES, sources().length - panel * Panel.LANES);
    }

    /** The pairs that {@link #findWanted} will ask the sources about, as a symmetric matrix. */
    default @Nullable SparseMatrix excludedPairs() {
        return null;
    }
}
