package trihop.engine.method;

import java.util.Set;
import trihop.engine.paths.SharedPartners;

/** Σ over common neighbours z of 1/ln k_z. */
final class Aa {
    static final Method METHOD = new Method(
            "aa",
            "Shared partners, each discounted by the logarithm of its degree",
            "Adamic and Adar 2003",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) ->
                    SharedPartners.weighedByDegree(network, k -> k > 1 ? 1 / StrictMath.log(k) : 0));

    private Aa() {}
}
