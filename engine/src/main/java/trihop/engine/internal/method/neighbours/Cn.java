package trihop.engine.internal.method.neighbours;

import java.util.Set;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;

/** A², the number of common neighbours. */
public final class Cn {
    public static final Method METHOD = new Method(
            "cn",
            "The number of shared partners",
            "Newman 2001",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> prepare(network.adjacency().ones()));

    private Cn() {}

    private static Scorer prepare(SparseMatrix a) {
        return new SharedPartners(a, a).scorer();
    }
}
