package trihop.engine.method;

import java.util.List;
import java.util.Set;
import trihop.engine.dense.SparseInverse;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.sweep.Finished;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/** Q + Qᵀ, with Q = r (I − (1 − r) D⁻¹A)⁻¹. With the symmetric G = (D − (1 − r) A)⁻¹, that is r (k_x + k_y) G_xy. */
final class Rwr {
    static final Method METHOD = new Method(
            "rwr",
            "The time that a random walk with restart from each protein spends on the other",
            "Tong et al. 2006",
            "c^3 and 6c^2 bytes, for a core of c = n/3 to n",
            Set.of(Method.Trait.WEIGHTED),
            List.of(new Method.Parameter("restart", "the chance of a return to the start at each step; default 0.15")),
            Rwr::prepare);

    private Rwr() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        double restart = parameters.between("restart", 0.15, 0.001, 0.999);
        SparseMatrix a = network.adjacency();
        double[] k = a.rowSums();
        SparseInverse g = new SparseInverse(
                x -> k[x] > 0 ? k[x] : 1, a.mapped((x, y, weight) -> (1 - restart) * weight), "rwr", workers);
        return targets -> () -> new Finished(g.filler(), (x, y, value) -> (float) (restart * (k[x] + k[y])) * value);
    }
}
