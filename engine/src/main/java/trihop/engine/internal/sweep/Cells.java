package trihop.engine.internal.sweep;

/** Some cells in the first rows of a panel. */
public interface Cells {
    int rowCount();

    /** The lanes of this row that were asked for. */
    int wanted(int row);
}
