package trihop.engine.internal.method.profiles;

import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.DenseMatrix;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** The correlation of the mass that random walks with resistance, one from every protein, leave on x and on y. */
public final class Rws {

    private static final TypedParameter<OptionalDouble> EPSILON =
            TypedParameter.derived("epsilon", "the resistance on every contact", "n/W^2, W being the sum of A + I");
    private static final TypedParameter<OptionalDouble> BETA =
            TypedParameter.derived("beta", "the further resistance at a protein not yet reached", "1/W");
    private static final TypedParameter<OptionalDouble> TAU =
            TypedParameter.derived("tau", "a walk ends when a round moves no more mass than this", "n/W");

    public static final Method METHOD = new Method(
            "rws",
            "Correlation of random walks with resistance; for co-complex (AP-MS) networks",
            "Lei and Ruan 2013",
            "n^3, and 4n^2 bytes",
            Set.of(Method.Trait.WEIGHTED),
            List.of(EPSILON.listing(), BETA.listing(), TAU.listing()),
            Rws::prepare);

    private static final int PROTEINS_WORTH_A_SKETCH = 4096;

    private Rws() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int n = network.proteinCount();
        Arena arena = ProfileCorrelation.reserve(1, n, n, workers, "use a local method such as l3 or pearson");
        return Scorer.holding(arena::close, () -> {
            WalkProfiles walks = new WalkProfiles(walk(network.adjacency(), parameters), arena, workers);
            DenseMatrix profiles = walks.compute();
            Scorer correlation = n < PROTEINS_WORTH_A_SKETCH
                    ? ProfileCorrelation.of(profiles, workers)
                    : ProfileCorrelation.sketched(network, profiles, workers);
            int unsettled = walks.unsettledWalks();
            return unsettled == 0
                    ? correlation
                    : correlation.withWarnings(List.of("rws: " + unsettled + " of " + n + " walks were stopped after "
                            + Walk.MAX_ROUNDS + " rounds; a larger tau ends them sooner"));
        });
    }

    private static Walk walk(SparseMatrix a, Parameters parameters) {
        if (a.largestValue() > 1) {
            throw new RefusedException("rws needs weights above 0 and at most 1, but one is " + a.largestValue()
                    + "; divide them by their maximum (STRING's by 1000)");
        }
        SparseMatrix looped = a.plusIdentity();
        double volume = Arrays.stream(looped.rowSums()).sum();
        return new Walk(
                a.isOnes() && looped.largestValue() == 1 ? looped.ones() : looped,
                EPSILON.in(parameters).orElse(a.rowCount() / (volume * volume)),
                BETA.in(parameters).orElse(1 / volume),
                TAU.in(parameters).orElse(a.rowCount() / volume));
    }
}
