package trihop.engine.internal.method.neighbours;

import java.util.Set;
import trihop.engine.method.Method;

/** Σ over common neighbours z of 1/ln k_z. */
public final class Aa {
    public static final Method METHOD = new Method(
            "aa",
            "Shared partners, each discounted by the logarithm of its degree",
            "Adamic and Adar 2003",
            "n^2",
            Set.of(Method.Trait.QUICK),
            (network, parameters, workers) ->
                    SharedPartners.weighedByDegree(network, k -> k > 1 ? 1 / StrictMath.log(k) : 0));

    private Aa() {}
}
