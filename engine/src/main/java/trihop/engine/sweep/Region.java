package trihop.engine.sweep;

import trihop.engine.kernel.Panel;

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
}
