package trihop.engine.method;

import java.util.Set;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.paths.ThreeHops;
import trihop.engine.sweep.Scorer;

/** A³, the number of paths of length three. It is at most 2m, so float32 holds it exactly up to 2²³ edges. */
final class A3 {
    static final Method METHOD = new Method(
            "a3",
            "The number of paths of length three",
            "Kovács et al. 2019",
            "n m",
            Set.of(Method.Trait.WEIGHTED, Method.Trait.QUICK),
            (network, parameters, workers) -> prepare(network));

    private A3() {}

    private static Scorer prepare(Network network) {
        SparseMatrix a = network.adjacency();
        return new ThreeHops(a, a, network.isWeighted());
    }
}
