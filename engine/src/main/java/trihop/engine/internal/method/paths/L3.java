package trihop.engine.internal.method.paths;

import java.util.Set;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.network.Network;

/** L3(x, y) = Σ over paths x–u–v–y of 1/√(k_u k_v), that is A D^-½ A D^-½ A. With weights, k is their sum. */
public final class L3 {
    public static final Method METHOD = new Method(
            "l3",
            "Paths of length three, each discounted by the degrees of its two middle proteins",
            "Kovács et al. 2019",
            "n m",
            Set.of(Method.Trait.WEIGHTED, Method.Trait.QUICK),
            (network, parameters, workers) -> prepare(network));

    private L3() {}

    private static Scorer prepare(Network network) {
        SparseMatrix a = network.adjacency();
        double[] k = a.rowSums();
        return new ThreeHops(a.scaleColumns(u -> 1 / Math.sqrt(k[u])), a, network.isWeighted()).scorer();
    }
}
