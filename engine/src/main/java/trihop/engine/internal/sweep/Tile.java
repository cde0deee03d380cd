package trihop.engine.internal.sweep;

import trihop.engine.internal.kernel.Panel;

/** The scores of a panel's sources (lanes) against a run of targets (rows). A worker reuses its one tile. */
public final class Tile implements Cells {
    /** 16 KB of scores, so that a consumer finds them in the L1 cache. */
    public static final int ROWS = 128;

    private final Sources sources;
    private final int[] regionRows;
    private final int[] wanted = new int[ROWS];
    private final Panel[] scores;

    private int panel;
    private int firstRow;
    private int rowCount;

    Tile(Sources sources, Region region, Panel[] scores) {
        this.sources = sources;
        regionRows = region.rows();
        this.scores = scores;
    }

    void moveTo(Region region, int toPanel, int first, int count) {
        panel = toPanel;
        firstRow = first;
        rowCount = count;
        region.findWanted(sources, first, count, wanted);
    }

    public int panel() {
        return panel;
    }

    public Sources sources() {
        return sources;
    }

    /** This tile's targets are {@link #rowCount()} of these, from {@link #firstRow()} on. */
    public int[] regionRows() {
        return regionRows;
    }

    public int firstRow() {
        return firstRow;
    }

    @Override
    public int rowCount() {
        return rowCount;
    }

    public int target(int row) {
        return regionRows[firstRow + row];
    }

    @Override
    public int wanted(int row) {
        return wanted[row];
    }

    /** Writes the wanted lanes of each row. */
    public void copyWanted(int[] to) {
        System.arraycopy(wanted, 0, to, 0, rowCount);
    }

    /** The scores from the sweep's first scorer, its second, and so on. */
    public Panel scores(int scorer) {
        return scores[scorer];
    }
}
