package trihop.engine.internal.method;

import java.lang.foreign.Arena;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.linalg.Cutoff;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.linalg.TileProduct;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.sweep.Workers;

/** The scores ⟨left_x, right_y⟩ of two matrices' rows, for factors that make them symmetric. */
public record DotProducts(DenseMatrix left, DenseMatrix right) implements TileScores {
    /** From a row of each factor for each protein. */
    public static Scorer of(float[][] left, float[][] right, Workers workers) {
        long bytes = 2 * DenseMatrix.bytes(left.length, left.length == 0 ? 0 : left[0].length);
        Arena arena = workers.memory().reserve(bytes, "the embedding", "use fewer dimensions");
        return Scorer.holding(
                arena::close,
                () -> Scorer.of(
                        new DotProducts(DenseMatrix.of(arena, left, workers), DenseMatrix.of(arena, right, workers))));
    }

    @Override
    public Supplier<Filler> against(Pass pass) {
        Function<Supplier<@Nullable Cutoff>, Filler> fillers = withCutoffs(pass);
        return () -> fillers.apply(() -> null);
    }

    /** Makes fillers that ask before each task which sums they may leave unfinished. */
    public Function<Supplier<@Nullable Cutoff>, Filler> withCutoffs(Pass pass) {
        pass.groupPanels(TileProduct.PANELS);
        return cutoff -> new Filler() {
            private final TileProduct product = new TileProduct(left, right);

            @Override
            public void beginTask(int firstPanel, int endPanel) {
                product.compute(pass.region(), firstPanel, endPanel, cutoff.get());
            }

            @Override
            public void fill(Tile tile, Panel scores) {
                System.arraycopy(
                        product.cells(tile.panel()),
                        product.offset(tile.panel(), tile.firstRow()),
                        scores.cells,
                        Panel.offset(0),
                        tile.rowCount() * Panel.LANES);
            }
        };
    }
}
