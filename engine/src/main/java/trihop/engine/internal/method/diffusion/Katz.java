package trihop.engine.internal.method.diffusion;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.Bounds;
import trihop.engine.internal.sweep.Ceilings;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** (I − βA)⁻¹ − I: the series Σ (βA)^t while that converges quickly, and the inverse when β is near its limit. */
public final class Katz implements Bounds {
    private static final TypedParameter<Double> BETA =
            TypedParameter.positive("beta", "the discount, below 1 / the largest eigenvalue", 0.001);

    public static final Method METHOD = new Method(
            "katz",
            "Walks of every length, each step discounted",
            "Katz 1953",
            "8 n m",
            Set.of(Method.Trait.WEIGHTED),
            List.of(BETA.listing()),
            Katz::prepare);

    /** However quickly the series converges, pairs up to this far apart get a score. Few in an interactome are farther. */
    private static final int MIN_TERMS = 8;

    /** The bound on the terms left out, as a share of that on the second. */
    private static final double ACCURACY = 1e-7;

    private static final double MAX_RATIO = 0.6;

    private final SparseMatrix step;
    private final SparseMatrix identity;
    private final int terms;
    private final double[] reach;

    /** @param ratio at least the largest eigenvalue of {@code step} */
    private Katz(SparseMatrix step, double ratio) {
        this.step = step;
        identity = SparseMatrix.diagonal(step.rowCount(), x -> 1);
        terms = Math.max(MIN_TERMS, 1 + (int) Math.ceil(Math.log(ACCURACY * (1 - ratio)) / Math.log(ratio)));
        double[] squares = step.mapped((x, y, value) -> value * value).rowSums();
        reach = Ceilings.fromEachOn(step, x -> 1.001 * Math.sqrt(squares[x] / (1 - ratio)));
    }

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        double beta = BETA.in(parameters);
        SparseMatrix a = network.adjacency();
        SparseMatrix step = a.mapped((x, y, weight) -> beta * weight);
        double ratio = radiusAtMost(step, 6);
        if (ratio <= MAX_RATIO) {
            Katz series = new Katz(step, ratio);
            return Scorer.of(series.scores()).withBounds(series);
        }
        double radius = radiusAtMost(a, 300);
        if (beta * radius >= 1) {
            throw diverges(radius);
        }
        try {
            return SparseInverse.scorer(x -> 1, step, "katz", workers, inverse -> inverse);
        } catch (ArithmeticException tooNear) {
            throw diverges(radius);
        }
    }

    private static RefusedException diverges(double radius) {
        return new RefusedException("katz needs a beta below " + (float) (1 / radius)
                + ", which is 1 / this network's largest eigenvalue; set the parameter katz.beta lower");
    }

    /** The Collatz–Wielandt bound max (Av)_x / v_x, which falls toward λ_max as v is multiplied by A + cI. */
    private static double radiusAtMost(SparseMatrix a, int rounds) {
        double[] v = new double[a.rowCount()];
        Arrays.fill(v, 1);
        double bound = 0;
        for (int round = 0; round < rounds; round++) {
            double[] product = a.times(v);
            bound = Double.MIN_NORMAL;
            for (int x = 0; x < v.length; x++) {
                bound = Math.max(bound, product[x] / v[x]);
            }
            for (int x = 0; x < v.length; x++) {
                v[x] = v[x] / 8 + product[x] / bound;
            }
        }
        return bound;
    }

    /** Without an edge the score is ⟨s_x, (I − βA)⁻¹ s_y⟩, s being the rows of βA. */
    @Override
    public Ceiling ceiling(boolean edgesToo) {
        return (source, target) -> edgesToo ? Float.POSITIVE_INFINITY : (float) (reach[source] * reach[target]);
    }

    private TileScores scores() {
        // Horner's rule.
        return Hops.scores(step, (hops, sources) -> {
            hops.addRows(step, sources);
            for (int term = 3; term < terms; term++) {
                hops.addRows(identity, sources);
                hops.hop(step);
            }
            hops.addRows(identity, sources);
        });
    }
}
