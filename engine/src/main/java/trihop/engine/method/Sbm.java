package trihop.engine.method;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import trihop.engine.kernel.SparseMatrix;
import trihop.engine.learn.BlockModel;
import trihop.engine.network.Network;
import trihop.engine.profile.DotProducts;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/** μ_x Θ μ_yᵀ: the memberships and block densities of the best of several fits of a {@link BlockModel}. */
final class Sbm {
    static final Method METHOD = new Method(
            "sbm",
            "The chance of an edge in a stochastic block model",
            "Latouche et al. 2012",
            "blocks n^2",
            Set.of(),
            List.of(
                    new Method.Parameter("blocks", "how many; default 12"),
                    new Method.Parameter("restarts", "how many fits to choose from; default 8")),
            Sbm::prepare);

    private Sbm() {}

    private static Scorer prepare(Network network, Parameters parameters, Workers workers) {
        int blocks = parameters.count("blocks", 12, 1, 256);
        BlockModel[] fits = new BlockModel[parameters.count("restarts", 8, 1, 1000)];
        long[] seeds = new SplittableRandom(parameters.seedOrDefault())
                .longs(fits.length)
                .toArray();
        SparseMatrix a = network.adjacency().ones().zeroDiagonal();
        workers.run("Fitting", fits.length, false, () -> fit -> fits[fit] = new BlockModel(a, blocks, seeds[fit]));
        BlockModel best = Collections.max(List.of(fits), Comparator.comparingDouble(BlockModel::evidence));
        return DotProducts.of(best.memberships, best.densitiesToBlocks(), workers);
    }
}
