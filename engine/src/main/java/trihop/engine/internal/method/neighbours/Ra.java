package trihop.engine.internal.method.neighbours;

import java.util.Set;
import trihop.engine.method.Method;

/** Resource allocation: Σ over common neighbours z of 1/k_z. */
public final class Ra {
    public static final Method METHOD = new Method(
            "ra",
            "Shared partners, each discounted by its degree",
            "Zhou et al. 2009",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) -> SharedPartners.weighedByDegree(network, k -> 1.0 / k));

    private Ra() {}
}
