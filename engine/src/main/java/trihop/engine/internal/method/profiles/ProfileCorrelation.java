package trihop.engine.internal.method.profiles;

import java.lang.foreign.Arena;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.linalg.Correlation;
import trihop.engine.internal.linalg.Cutoff;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.method.DotProducts;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Floors;
import trihop.engine.internal.sweep.Pass;
import trihop.engine.internal.sweep.RankingRule;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Tile;
import trihop.engine.network.Network;
import trihop.engine.network.PairTest;
import trihop.engine.sweep.Workers;

/** The Pearson correlation of complete profiles: the dot product, once they are centred and of length 1. */
public final class ProfileCorrelation implements Bounds {
    private final DotProducts products;
    private final float[][] tails;

    private ProfileCorrelation(DenseMatrix standardised, Workers workers) {
        products = new DotProducts(standardised, standardised);
        tails = Cutoff.tails(standardised, workers);
    }

    static Scorer of(DenseMatrix standardised, Workers workers) {
        return new ProfileCorrelation(standardised, workers).scorer();
    }

    /** For profiles that are long, and that a few directions nearly span. */
    static Scorer sketched(Network network, DenseMatrix standardised, Workers workers) {
        ProfileCorrelation correlation = new ProfileCorrelation(standardised, workers);
        return SketchPrefilter.addTo(correlation.scorer(), network, standardised, correlation.tails[0], workers);
    }

    private Scorer scorer() {
        return Scorer.of(products.then(ProfileCorrelation::clamp)).withBounds(this);
    }

    /** The scorer of a table's rows, in which NaN marks a missing value. Negative correlations are ranked too. */
    public static Scorer ofRows(double[][] rows, int conditions, boolean anyMissing, PairTest ranked, Workers workers) {
        Arena arena = reserve(
                anyMissing ? Standardised.values().length : 1,
                rows.length,
                conditions,
                workers,
                "use fewer rows or columns");
        return Scorer.holding(
                        arena::close,
                        () -> anyMissing
                                ? Scorer.of(new PairwiseCorrelation(rows, conditions, arena, workers))
                                : of(Standardised.VALUES.of(rows, conditions, arena, workers), workers))
                .withRule(new RankingRule(-1, ranked, null));
    }

    /** An arena for some matrices of profiles. */
    static Arena reserve(int matrices, int proteins, int features, Workers workers, String remedy) {
        return workers.memory()
                .reserve(
                        matrices * DenseMatrix.bytesWithScratch(proteins, features, workers),
                        "correlating " + proteins + " profiles of " + features + " values",
                        remedy + ", fewer threads, or a machine with more memory");
    }

    @Override
    public Function<Floors, Filler> pruningFillers(Pass pass) {
        Function<Supplier<@Nullable Cutoff>, Filler> fillers = products.withCutoffs(pass);
        return floors -> fillers.apply(() -> new Cutoff(tails, floors.floor())).then(ProfileCorrelation::clamp);
    }

    private static void clamp(Tile tile, Panel products) {
        for (int cell = Panel.offset(0); cell < Panel.offset(tile.rowCount()); cell++) {
            products.cells[cell] = Correlation.clamp(products.cells[cell]);
        }
    }
}
