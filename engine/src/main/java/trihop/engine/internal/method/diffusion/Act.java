package trihop.engine.internal.method.diffusion;

import java.util.Set;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.BreadthFirst;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.TileScores;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/**
 * 1 / (1 + R), R being the effective resistance L⁺_xx + L⁺_yy − 2 L⁺_xy. The Laplacian becomes invertible when one protein of
 * each component is tied to the ground, and its inverse then gives the same R.
 */
public final class Act {
    public static final Method METHOD = new Method(
            "act",
            "Nearness by the average commute time of a random walk; also called ect",
            "Fouss et al. 2007",
            "c^3 and 6c^2 bytes, for a core of c = n/3 to n",
            Set.of(Method.Trait.WEIGHTED),
            (network, parameters, workers) -> prepare(network, workers));

    /** A strong tie keeps the inverse small, so that little cancels in R. */
    private static final double GROUND = 1000;

    private Act() {}

    private static Scorer prepare(Network network, Workers workers) {
        SparseMatrix a = network.adjacency();
        double[] k = a.rowSums();
        int[] grounded = new int[k.length];
        for (int[] members : BreadthFirst.components(a)) {
            for (int x : members) {
                grounded[x] = members[0];
            }
        }
        try {
            return SparseInverse.scorer(
                    x -> grounded[x] != x ? k[x] : k[x] > 0 ? GROUND * k[x] : 1,
                    a,
                    "act",
                    workers,
                    g -> nearness(g, grounded));
        } catch (ArithmeticException e) {
            throw new RefusedException(
                    "act cannot be computed in float32 with weights so far apart; leave out the weakest edges", e);
        }
    }

    private static TileScores nearness(SparseInverse g, int[] grounded) {
        float[] own = new float[grounded.length];
        for (int x = 0; x < own.length; x++) {
            own[x] = g.diagonal(x);
        }
        return g.then(Filler.Transform.ofEach(
                (x, y, value) -> grounded[x] == grounded[y] ? 1 / (1 + Math.abs(own[x] + own[y] - 2 * value)) : 0));
    }
}
