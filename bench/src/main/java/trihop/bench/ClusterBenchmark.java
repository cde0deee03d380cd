package trihop.bench;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.cluster.Complexes;
import trihop.engine.cluster.MarkovClustering;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;

/** Markov clustering, from a loaded network to its complexes. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
public class ClusterBenchmark extends Tuned {
    private Complexes answer;

    @Benchmark
    public void markov(NetworkState state) {
        answer = new MarkovClustering(MarkovClustering.DEFAULT_INFLATION, state.workers).of(state.network);
    }

    /** A partition must hold each protein once, and a good one far more edges than as many random pairs would. */
    @TearDown(Level.Iteration)
    public void verify(NetworkState state) {
        Network network = state.network;
        RowOracle.require(
                Arrays.equals(
                        answer.byProtein(network.proteinCount()).toArrays().offsets,
                        Ascending.upTo(network.proteinCount() + 1)),
                "it is no partition");
        PairList within = answer.pairs(100_000, 1);
        double edges = within.filter(pair -> network.hasEdge(within.source(pair), within.target(pair)))
                .size();
        RowOracle.require(
                edges / within.size() > 5.0 * network.edgeCount() / network.unmappedPairCount(),
                "the clusters are not dense");
    }
}
