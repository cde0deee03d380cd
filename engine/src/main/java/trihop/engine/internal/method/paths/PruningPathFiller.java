package trihop.engine.internal.method.paths;

import java.util.Arrays;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Floors;
import trihop.engine.internal.sweep.Sources;
import trihop.engine.internal.sweep.Tile;

/** Gives 0 to the rows that cannot reach the floors, and scatters the panel only once some row can. */
final class PruningPathFiller implements Filler {
    /** After a panel in which most rows passed, this many go without bounds. */
    private static final int UNBOUNDED_PANELS = 7;

    private final PathFiller exact;
    private final LaneCeiling ceiling;
    private final Panel oneRow = new Panel(1);
    private final Floors floors;
    private float sourceFloor;
    private boolean bounded;
    private boolean scattered;
    private int passedOverPruned;
    private int unboundedLeft;

    PruningPathFiller(PathFiller exact, LaneCeiling ceiling, Floors floors) {
        this.exact = exact;
        this.ceiling = ceiling;
        this.floors = floors;
    }

    @Override
    public void begin(Sources sources) {
        unboundedLeft = passedOverPruned > 0 ? UNBOUNDED_PANELS : Math.max(0, unboundedLeft - 1);
        passedOverPruned = 0;
        bounded = unboundedLeft == 0 && floors.floor() > 0;
        scattered = false;
        if (bounded) {
            ceiling.begin(sources);
            sourceFloor = Float.POSITIVE_INFINITY;
            for (int lane = 0; lane < sources.count(); lane++) {
                sourceFloor = Math.min(sourceFloor, floors.floorOf(sources.protein(lane)));
            }
        }
    }

    @Override
    public void fill(Tile tile, Panel scores) {
        if (!bounded) {
            scatterOnce(tile.sources());
            exact.fill(tile, scores);
            return;
        }
        Arrays.fill(scores.cells, 0);
        for (int row = 0; row < tile.rowCount(); row++) {
            int target = tile.target(row);
            boolean passes = ceiling.of(target) >= Math.min(sourceFloor, floors.floorOf(target));
            passedOverPruned += passes ? 1 : -1;
            if (passes) {
                scatterOnce(tile.sources());
                exact.fillRows(tile, row, 1, oneRow);
                System.arraycopy(oneRow.cells, Panel.offset(0), scores.cells, Panel.offset(row), Panel.LANES);
            }
        }
    }

    private void scatterOnce(Sources sources) {
        if (!scattered) {
            exact.begin(sources);
            scattered = true;
        }
    }
}
