package trihop.engine.profile;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.kernel.Panel;
import trihop.engine.sweep.Floors;
import trihop.engine.sweep.Region;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Tile;
import trihop.engine.sweep.Workers;

/** The scores ⟨left_x, right_y⟩, for factors that make them symmetric. */
public class DotProducts implements Scorer {
    /** Enough for the packing of the targets to cost about 3%. */
    private static final int PANELS_PER_TASK = 8;

    private final ProfileMatrix left;
    private final ProfileMatrix right;

    /** Takes over the matrices, and closes them. */
    DotProducts(ProfileMatrix left, ProfileMatrix right) {
        this.left = left;
        this.right = right;
    }

    /** From a row of each factor for each protein. */
    public static Scorer of(float[][] left, float[][] right, Workers workers) {
        return new DotProducts(ProfileMatrix.of(left, workers), ProfileMatrix.of(right, workers));
    }

    /** What tells the sums that cannot reach a floor, if anything does. */
    @Nullable
    Cutoff cutoff(float floor) {
        return null;
    }

    /** Turns a tile's products into scores. */
    void finish(Tile tile, Panel products) {}

    @Override
    public final int panelsPerTask() {
        return PANELS_PER_TASK;
    }

    @Override
    public final Supplier<Filler> against(int[] targets) {
        return () -> new Filler() {
            private final TileProduct product = new TileProduct(left, right);

            @Override
            public void beginTask(Region region, int firstPanel, int endPanel, Floors floors) {
                product.compute(region, firstPanel, endPanel, cutoff(floors.floor()));
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                System.arraycopy(
                        product.cells(tile),
                        product.offset(tile),
                        scores.cells,
                        Panel.offset(0),
                        tile.rowCount() * Panel.LANES);
                finish(tile, scores);
            }
        };
    }

    @Override
    public final void close() {
        left.close();
        if (!right.equals(left)) {
            right.close();
        }
    }
}
