package trihop.engine.method;

import java.util.Set;
import trihop.engine.paths.SharedPartners;

/** A², the number of common neighbours. */
final class Cn {
    static final Method METHOD = new Method(
            "cn",
            "The number of shared partners",
            "Newman 2001",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> SharedPartners.weighedByDegree(network, k -> 1));

    private Cn() {}
}
