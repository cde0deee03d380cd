package trihop.engine.internal.method.profiles;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.linalg.Sketch;
import trihop.engine.internal.method.DotProducts;
import trihop.engine.internal.select.BestPairs;
import trihop.engine.internal.select.PairColumns;
import trihop.engine.internal.select.UnrankedPairs;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/**
 * Finds the pairs whose long profiles correlate highly, from a {@link Sketch} of them. Walks that have mixed leave profiles that a few
 * directions nearly span, and the sketch is then a close bound.
 */
final class SketchPrefilter implements Prefilter {
    /** A sketch then costs about a sixteenth of all the products. */
    private static final int VALUES_PER_COORDINATE = 64;

    /** A wider one rules out few more pairs. */
    private static final int MAX_WIDTH = 128;

    /** How many pairs are scored to find the first floor. */
    private static final int PROBES = 128;

    private final Network network;
    private final DenseMatrix profiles;
    private final Workers workers;
    private final Sketch sketch;

    private SketchPrefilter(Network network, DenseMatrix profiles, Sketch sketch, Workers workers) {
        this.network = network;
        this.profiles = profiles;
        this.sketch = sketch;
        this.workers = workers;
    }

    /** Adds a prefilter to the scorer of these profiles. The first query that needs the sketch makes it for all. */
    static Scorer addTo(Scorer correlation, Network network, DenseMatrix profiles, float[] lengths, Workers workers) {
        int width = LANES * Math.clamp(profiles.columns / VALUES_PER_COORDINATE / LANES, 1, MAX_WIDTH / LANES);
        Arena arena = workers.memory()
                .reserve(
                        Sketch.bytes(profiles.rows, profiles.columns, width),
                        "sketching the profiles",
                        "use a local method such as l3");
        return Scorer.holding(
                arena::close,
                () -> correlation.withPrefilter(new Function<>() {
                    private @Nullable Sketch sketch;

                    @Override
                    public synchronized Prefilter apply(Workers ofQuery) {
                        if (sketch == null) {
                            sketch = Sketch.of(profiles, lengths, width, arena, ofQuery);
                        }
                        return new SketchPrefilter(network, profiles, sketch, ofQuery);
                    }
                }));
    }

    /** The pairs that are last of the wanted by the sketch's estimate show where the list will end. Their lower quartile is a little below. */
    @Override
    public float firstFloor(int wanted) {
        PairList best = BestPairs.top(
                        products(sketch.coordinates()),
                        Scope.everything(network.names()).withEdges().pairs(),
                        wanted,
                        1)
                .pairs()
                .proteinNumbers();
        float[] scores =
                PairColumns.scored(products(profiles), best.filter(pair -> pair >= best.size() - PROBES)).scores[0];
        Arrays.sort(scores);
        return scores.length == 0 ? 1 : scores[scores.length / 4];
    }

    @Override
    public boolean find(float floor, int limit, PairList found) {
        // Nearly all pairs of the profiles that the sketch misses would be found.
        long missed = IntStream.range(0, profiles.rows)
                .filter(x -> Math.pow(sketch.rest(x), 2) >= floor)
                .count();
        if (missed * (missed - 1) / 2 > limit) {
            return false;
        }
        found.addAll(UnrankedPairs.reaching(products(sketch.withRests()), floor, limit));
        return found.size() <= limit;
    }

    private Sweep products(DenseMatrix rows) {
        return new Sweep(network, Scorer.of(new DotProducts(rows, rows)), workers);
    }
}
