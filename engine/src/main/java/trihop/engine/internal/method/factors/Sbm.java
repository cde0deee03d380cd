package trihop.engine.internal.method.factors;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.learn.ModelArrays;
import trihop.engine.internal.linalg.Rows;
import trihop.engine.internal.method.DotProducts;
import trihop.engine.internal.method.TrainedMethod;
import trihop.engine.internal.method.TypedParameter;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Method;
import trihop.engine.method.Model;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** μ_x Θ μ_yᵀ: the memberships and block densities of the best of several fits of a {@link BlockModel}. */
public final class Sbm {
    private static final TypedParameter<Integer> BLOCKS = TypedParameter.count("blocks", "how many", 12, 1, 256);
    private static final TypedParameter<Integer> RESTARTS =
            TypedParameter.count("restarts", "how many fits to choose from", 8, 1, 1000);

    public static final Method METHOD = TrainedMethod.of(
            "sbm",
            "The chance of an edge in a stochastic block model",
            "Latouche et al. 2012",
            "blocks n^2",
            Set.of(),
            List.of(BLOCKS, RESTARTS),
            Sbm::fit,
            Sbm::scorer);

    private static final String MEMBERSHIPS = "memberships";
    private static final String DENSITIES = "densities";

    private Sbm() {}

    private static Map<String, Model.Array> fit(Network network, Parameters parameters, Workers workers) {
        int blocks = BLOCKS.in(parameters);
        BlockModel[] fits = new BlockModel[RESTARTS.in(parameters)];
        long[] seeds = new SplittableRandom(parameters.seedOrDefault())
                .longs(fits.length)
                .toArray();
        SparseMatrix a = network.adjacency().ones().zeroDiagonal();
        workers.run("Fitting", fits.length, false, () -> fit -> fits[fit] = new BlockModel(a, blocks, seeds[fit]));
        BlockModel best = Collections.max(List.of(fits), Comparator.comparingDouble(BlockModel::evidence));
        return Map.of(
                MEMBERSHIPS, ModelArrays.ofProteins(best.memberships, network),
                DENSITIES, Model.Array.of(best.densities()));
    }

    private static Scorer scorer(ModelArrays arrays, Network network, Parameters parameters, Workers workers) {
        int blocks = BLOCKS.in(parameters);
        float[][] memberships = arrays.perProtein(MEMBERSHIPS, blocks);
        float[][] densities = arrays.matrix(DENSITIES, blocks, blocks);
        float[][] toBlocks = new float[memberships.length][blocks];
        for (int x = 0; x < toBlocks.length; x++) {
            Rows.addProduct(toBlocks[x], 1, memberships[x], densities);
        }
        return DotProducts.of(memberships, toBlocks, workers);
    }
}
