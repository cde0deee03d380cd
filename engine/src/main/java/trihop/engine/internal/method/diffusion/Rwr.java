package trihop.engine.internal.method.diffusion;

import java.util.List;
import java.util.Set;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.Filler;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** Q + Qᵀ, with Q = r (I − (1 − r) D⁻¹A)⁻¹. With the symmetric G = (D − (1 − r) A)⁻¹, that is r (k_x + k_y) G_xy. */
public final class Rwr {
    private static final TypedParameter<Double> RESTART =
            TypedParameter.between("restart", "the chance of a return to the start at each step", 0.15, 0.001, 0.999);

    public static final Method METHOD = new Method(
            "rwr",
            "The time that a random walk with restart from each protein spends on the other",
            "Tong et al. 2006",
            "c^3 and 6c^2 bytes, for a core of c = n/3 to n",
            Set.of(Method.Trait.WEIGHTED),
            List.of(RESTART.listing()),
            Rwr::prepare);

    private Rwr() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        double restart = RESTART.in(parameters);
        SparseMatrix a = network.adjacency();
        double[] k = a.rowSums();
        return SparseInverse.scorer(
                x -> k[x] > 0 ? k[x] : 1,
                a.mapped((x, y, weight) -> (1 - restart) * weight),
                "rwr",
                workers,
                g -> g.then(Filler.Transform.ofEach((x, y, value) -> (float) (restart * (k[x] + k[y])) * value)));
    }
}
