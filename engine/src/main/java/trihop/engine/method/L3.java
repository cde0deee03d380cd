package trihop.engine.method;

import java.util.Set;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.paths.ThreeHops;
import trihop.engine.sweep.Scorer;

/** L3(x, y) = Σ over paths x–u–v–y of 1/√(k_u k_v), that is A D^-½ A D^-½ A. With weights, k is their sum. */
final class L3 {
    static final Method METHOD = new Method(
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
        return new ThreeHops(a.scaleColumns(u -> 1 / Math.sqrt(k[u])), a, network.isWeighted());
    }
}
