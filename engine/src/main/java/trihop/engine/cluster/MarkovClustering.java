package trihop.engine.cluster;

import java.lang.foreign.Arena;
import java.util.Comparator;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Panel;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.linalg.BreadthFirst;
import trihop.engine.internal.linalg.SparseRows;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;

/**
 * Markov clustering (van Dongen 2000). The matrix of a random walk is squared, and its entries raised to a power, until each
 * protein's flow ends in a few attractors. Proteins that flow to the same ones are a cluster.
 */
public record MarkovClustering(double inflation, Workers workers) {
    public static final double DEFAULT_INFLATION = 1.8;

    private static final double SETTLED = 1e-4;

    /** An inflation of 1.1 needs about 200. */
    private static final int MAX_ROUNDS = 1000;

    public MarkovClustering {
        if (!(inflation >= 1.1 && inflation <= 30)) {
            throw new RefusedException("the inflation must lie between 1.1 and 30");
        }
    }

    /** Every protein is in one cluster, if only of itself. The largest come first, and their members go by name. */
    public Complexes of(Network network) {
        Names names = network.names();
        return new Complexes(BreadthFirst.components(settle(walk(network.adjacency()))).stream()
                .map(members -> IntStream.of(members).map(names::code).sorted().toArray())
                .sorted(Comparator.<int[]>comparingInt(codes -> -codes.length).thenComparingInt(codes -> codes[0]))
                .map(codes -> IntStream.of(codes).map(names::protein).toArray())
                .toList());
    }

    /** Each protein's loop weighs as much as its heaviest edge, as in van Dongen's program. */
    private static SparseMatrix walk(SparseMatrix a) {
        SparseMatrix others = a.zeroDiagonal();
        double[] loops = new double[a.rowCount()];
        for (int x = 0; x < loops.length; x++) {
            for (int entry = a.start(x), end = a.end(x); entry < end; entry++) {
                loops[x] = Math.max(loops[x], others.value(entry));
            }
        }
        SparseMatrix looped = a.plusIdentity().mapped((x, y, weight) -> x != y ? weight : loops[x] > 0 ? loops[x] : 1);
        double[] sums = looped.rowSums();
        return looped.mapped((x, y, weight) -> weight / sums[x]);
    }

    /** Returns the attractions of the flow at rest. Each round frees the matrix before it, which the collector would leave for long. */
    @SuppressWarnings("MustBeClosedChecker")
    private SparseMatrix settle(SparseMatrix walk) {
        SparseRows next = new SparseRows();
        SparseMatrix flow = walk;
        Arena arena = Arena.ofShared();
        try {
            int round = 0;
            do {
                expand(flow, round, next);
                arena.close();
                arena = Arena.ofShared();
                flow = next.take(arena);
            } while (++round < MAX_ROUNDS && chaos(flow) > SETTLED);
            return attractions(flow);
        } finally {
            arena.close();
        }
    }

    private void expand(SparseMatrix flow, int round, SparseRows next) {
        workers.run(
                "Clustering, round " + (round + 1),
                Math.ceilDiv(flow.rowCount(), Panel.LANES),
                true,
                () -> new Expansion(flow, inflation, next));
    }

    /** 0 when the entries of each row are equal. */
    private static double chaos(SparseMatrix flow) {
        double chaos = 0;
        for (int x = 0; x < flow.rowCount() && chaos <= SETTLED; x++) {
            double largest = 0;
            double squares = 0;
            double sum = 0;
            for (int entry = flow.start(x), end = flow.end(x); entry < end; entry++) {
                double share = flow.value(entry);
                largest = Math.max(largest, share);
                squares += share * share;
                sum += share;
            }
            chaos = (largest - squares / sum) * flow.rowLength(x);
        }
        return chaos;
    }

    /** Joins an attractor to all that it flows to, and any other protein only to its first, so that no clusters overlap. */
    private static SparseMatrix attractions(SparseMatrix flow) {
        PairList links = new PairList();
        for (int x = 0; x < flow.rowCount(); x++) {
            int end = flow.get(x, x) > 0 ? flow.end(x) : flow.start(x) + 1;
            for (int entry = flow.start(x); entry < end; entry++) {
                links.add(x, flow.column(entry));
            }
        }
        return links.matrix(flow.rowCount());
    }
}
