package trihop.engine.internal.method.combined;

import java.util.List;
import java.util.Set;
import trihop.engine.internal.method.diffusion.Act;
import trihop.engine.internal.method.diffusion.Katz;
import trihop.engine.internal.method.diffusion.Rwr;
import trihop.engine.internal.method.diffusion.SimRank;
import trihop.engine.internal.method.neighbours.Aa;
import trihop.engine.internal.method.neighbours.Cn;
import trihop.engine.internal.method.neighbours.Jc;
import trihop.engine.internal.method.neighbours.Pa;
import trihop.engine.internal.method.neighbours.Ra;
import trihop.engine.internal.method.paths.Sim;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sums;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** The plain sum of ten scores, as in the benchmark. Their scales differ so much that pa dominates the sum. */
public final class Ensemble {
    private static final List<Method> MEMBERS = List.of(
            Cn.METHOD,
            Jc.METHOD,
            Aa.METHOD,
            Ra.METHOD,
            Katz.METHOD,
            Rwr.METHOD,
            SimRank.METHOD,
            Act.METHOD,
            Sim.METHOD,
            Pa.METHOD);

    public static final Method METHOD = new Method(
            "ensemble",
            "The plain sum of cn, jc, pa, aa, ra, katz, rwr, simrank, act and sim",
            "Wang et al. 2023",
            "that of its members",
            Set.of(Method.Trait.CANDIDATES_ONLY),
            Members.parameters(MEMBERS),
            Ensemble::prepare);

    private Ensemble() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        Network unweighted = network.unweightedView();
        return Sums.of(Scorer.forEach(MEMBERS, member -> Members.prepare(member, unweighted, parameters, workers)));
    }
}
