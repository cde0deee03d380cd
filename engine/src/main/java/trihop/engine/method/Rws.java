package trihop.engine.method;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import trihop.engine.RefusedException;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.profile.Correlation;
import trihop.engine.profile.Walk;
import trihop.engine.profile.WalkProfiles;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/** The correlation of the mass that random walks with resistance, one from every protein, leave on x and on y. */
final class Rws {
    static final Method METHOD = new Method(
            "rws",
            "Correlation of random walks with resistance; for co-complex (AP-MS) networks",
            "Lei and Ruan 2013",
            "n^3, and 4n^2 bytes",
            Set.of(Method.Trait.WEIGHTED),
            List.of(
                    new Method.Parameter(
                            "epsilon", "the resistance on every contact; default n/W^2, W being the sum of A + I"),
                    new Method.Parameter("beta", "the further resistance at a protein not yet reached; default 1/W"),
                    new Method.Parameter("tau", "a walk ends when a round moves no more mass than this; default n/W")),
            Rws::prepare);

    private Rws() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int n = network.proteinCount();
        WalkProfiles.requireRoom(n, workers);
        SparseMatrix a = network.adjacency();
        for (float weight : a.values) {
            if (weight > 1) {
                throw new RefusedException("rws needs weights above 0 and at most 1, but one is " + weight
                        + "; divide them by their maximum (STRING's by 1000)");
            }
        }
        SparseMatrix looped = a.plusIdentity();
        double volume = Arrays.stream(looped.rowSums()).sum();
        WalkProfiles profiles = new WalkProfiles(
                new Walk(
                        looped,
                        parameters.nonNegative("epsilon", n / (volume * volume)),
                        parameters.nonNegative("beta", 1 / volume),
                        parameters.nonNegative("tau", n / volume)),
                workers);
        return new Correlation(profiles.compute(), workers) {
            @Override
            public List<String> warnings() {
                int unsettled = profiles.unsettledWalks();
                return unsettled == 0
                        ? List.of()
                        : List.of("rws: " + unsettled + " of " + n + " walks were stopped after " + Walk.MAX_ROUNDS
                                + " rounds; a larger tau ends them sooner");
            }
        };
    }
}
