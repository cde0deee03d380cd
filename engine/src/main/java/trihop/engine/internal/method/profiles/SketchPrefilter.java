package trihop.engine.internal.method.profiles;

import static trihop.engine.internal.kernel.Panel.LANES;

import java.util.Arrays;
import trihop.engine.internal.kernel.DenseKernels;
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
    /** With fewer proteins, all the products cost too little to be worth avoiding. */
    static final int LEAST_PROTEINS = 2048;

    /** A sketch then costs about a sixteenth of all the products. */
    private static final int VALUES_PER_COORDINATE = 64;

    /** How many pairs are scored to find the first floor. */
    private static final int PROBES = 128;

    private final Network network;
    private final DenseMatrix profiles;
    private final Workers workers;
    private final Sketch sketch;

    /** @param profiles centred and of length 1 */
    SketchPrefilter(Network network, DenseMatrix profiles, Workers workers) {
        this.network = network;
        this.profiles = profiles;
        this.workers = workers;
        int width = Math.clamp(profiles.columns / VALUES_PER_COORDINATE / LANES * LANES, LANES, DenseKernels.DEPTH);
        sketch = Sketch.of(profiles, width, workers);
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
        found.addAll(UnrankedPairs.reaching(products(sketch.withRests()), floor, limit));
        return found.size() <= limit;
    }

    private Sweep products(DenseMatrix rows) {
        return new Sweep(network, Scorer.of(new DotProducts(rows, rows)), workers);
    }
}
