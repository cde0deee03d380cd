package trihop.engine.method;

import java.util.Set;
import trihop.engine.RefusedException;
import trihop.engine.dense.SparseInverse;
import trihop.engine.kernel.BreadthFirst;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.sweep.Finished;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/**
 * 1 / (1 + R), R being the effective resistance L⁺_xx + L⁺_yy − 2 L⁺_xy. The Laplacian becomes invertible when one protein of
 * each component is tied to the ground, and its inverse then gives the same R.
 */
final class Act {
    static final Method METHOD = new Method(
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
            SparseInverse g =
                    new SparseInverse(x -> grounded[x] != x ? k[x] : k[x] > 0 ? GROUND * k[x] : 1, a, "act", workers);
            float[] own = new float[k.length];
            for (int x = 0; x < own.length; x++) {
                own[x] = g.diagonal(x);
            }
            return targets -> () -> new Finished(
                    g.filler(),
                    (x, y, value) -> grounded[x] == grounded[y] ? 1 / (1 + Math.abs(own[x] + own[y] - 2 * value)) : 0);
        } catch (ArithmeticException e) {
            throw new RefusedException(
                    "act cannot be computed in float32 with weights so far apart; leave out the weakest edges", e);
        }
    }
}
