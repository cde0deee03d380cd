package trihop.engine.method;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.paths.GramScreen;
import trihop.engine.paths.Hops;
import trihop.engine.paths.SharedPartners;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Screen;
import trihop.engine.sweep.Workers;

/** M^t, with M = D^-½ A D^-½. */
final class Gga implements Scorer {
    static final Method METHOD = new Method(
            "gga",
            "Affinity after a few steps of diffusion",
            "Lei and Ruan 2013, after Fang et al.",
            "steps n m",
            Set.of(),
            List.of(new Method.Parameter("steps", "how many; default 4")),
            Gga::prepare);

    private final Network network;
    private final Workers workers;
    private final SparseMatrix step;
    private final int steps;

    private Gga(Network network, SparseMatrix step, int steps, Workers workers) {
        this.network = network;
        this.workers = workers;
        this.step = step;
        this.steps = steps;
    }

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int steps = parameters.count("steps", 4, 2, 100);
        SparseMatrix step = network.adjacency().ones().normalised();
        return steps == 2 ? new SharedPartners(step, step) : new Gga(network, step, steps, workers);
    }

    @Override
    public @Nullable Screen screen() {
        return steps == 4 ? new GramScreen(network, step, workers) : null;
    }

    @Override
    public Supplier<Filler> against(int[] targets) {
        return Hops.fillers(step, (hops, sources) -> {
            for (int hop = 3; hop < steps; hop++) {
                hops.hop(step);
            }
        });
    }
}
