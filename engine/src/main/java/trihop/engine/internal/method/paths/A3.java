package trihop.engine.internal.method.paths;

import java.util.Set;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.network.Network;

/** A³, the number of paths of length three. It is at most 2m, so float32 holds it exactly up to 2²³ edges. */
public final class A3 {
    public static final Method METHOD = new Method(
            "a3",
            "The number of paths of length three",
            "Kovács et al. 2019",
            "n m",
            Set.of(Method.Trait.WEIGHTED, Method.Trait.QUICK),
            (network, parameters, workers) -> prepare(network));

    private A3() {}

    private static Scorer prepare(Network network) {
        SparseMatrix a = network.adjacency();
        return new ThreeHops(a, a, network.isWeighted()).scorer();
    }
}
