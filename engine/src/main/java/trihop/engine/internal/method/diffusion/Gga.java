package trihop.engine.internal.method.diffusion;

import java.util.List;
import java.util.Set;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.method.neighbours.SharedPartners;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;

/** M^t, with M = D^-½ A D^-½. */
public final class Gga {
    private static final TypedParameter<Integer> STEPS = TypedParameter.count("steps", "how many", 4, 2, 100);

    public static final Method METHOD = new Method(
            "gga",
            "Affinity after a few steps of diffusion",
            "Lei and Ruan 2013, after Fang et al.",
            "steps n m",
            Set.of(),
            List.of(STEPS.listing()),
            (network, parameters, workers) -> prepare(network, parameters));

    private Gga() {}

    private static Scorer prepare(Network network, Parameters parameters) {
        int steps = STEPS.in(parameters);
        SparseMatrix step = network.adjacency().ones().normalised();
        if (steps == 2) {
            return new SharedPartners(step, step).scorer();
        }
        Scorer scorer = Scorer.of(Hops.scores(step, (hops, sources) -> {
            for (int hop = 3; hop < steps; hop++) {
                hops.hop(step);
            }
        }));
        return steps == 4 ? scorer.withPrefilter(workers -> new GramPrefilter(network, step, workers)) : scorer;
    }
}
