package trihop.engine.method;

import java.util.Set;
import trihop.engine.paths.SharedPartners;

/** Resource allocation: Σ over common neighbours z of 1/k_z. */
final class Ra {
    static final Method METHOD = new Method(
            "ra",
            "Shared partners, each discounted by its degree",
            "Zhou et al. 2009",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> SharedPartners.weighedByDegree(network, k -> 1.0 / k));

    private Ra() {}
}
