package trihop.engine.internal.linalg;

import trihop.engine.internal.kernel.Panel;

/** Pairs laid out as panels of consecutive sources, each with a run of rows that name its targets. */
public interface PanelLayout {
    /** Ascending, without repeats. */
    int[] sources();

    /** The target of each row, ascending within a panel. */
    int[] rows();

    default int panelCount() {
        return Math.ceilDiv(sources().length, Panel.LANES);
    }

    /** Like {@link #endRow}, it never falls from one panel to the next. */
    int firstRow(int panel);

    int endRow(int panel);
}
