package trihop.engine.evaluate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import trihop.engine.internal.Internal;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.select.BestPairs;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.method.Methods;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/**
 * Why a pair x, y scores as it does. Proteins are given by number.
 *
 * @param paths those of length three that add the most to {@code l3}, best first
 * @param pathCount how many there are in all
 * @param likenesses for each end, the partner of the other end that is most like it, if any is like it at all
 */
public record Explanation(List<Verdict> verdicts, List<Path> paths, long pathCount, List<Likeness> likenesses) {
    private static final int MAX_PATHS = 10;

    /** Which places a {@link Verdict} has. */
    public enum Ranks {
        NONE,
        /** Among all unmapped pairs. */
        OVERALL,
        /** Then also among x's and among y's. */
        ALSO_BY_PROTEIN
    }

    /** A method's score, and its places as {@link Ranks} lists them. For a known edge the score may be NaN, and there are then no places. */
    public record Verdict(String method, float score, List<Place> places) {}

    /** The rank is 1 more than the number of unmapped pairs that rank higher. */
    public record Place(long rank, long tiedWith) {}

    /** The path x–u–v–y, and what it adds to {@code l3}. */
    public record Path(int u, int v, double contribution) {}

    /** The Jaccard index of one end and {@code partner}, which binds the other end. The two indices add up to {@code mps-t}. */
    public record Likeness(int protein, int partner, float jaccard) {}

    public static Explanation of(Network network, int x, int y, List<Verdict> verdicts, Workers workers) {
        return of(network, new PairList().add(x, y), List.of(verdicts), workers).getFirst();
    }
    /** For many pairs, each with its verdicts. */
    @Internal
    public static List<Explanation> of(Network network, PairList pairs, List<List<Verdict>> verdicts, Workers workers) {
        Explanation[] explanations = new Explanation[pairs.size()];
        double[] strengths = network.adjacency().rowSums();
        try (Scorer jaccard = Methods.named("jc").prepare(network, workers)) {
            Sweep sweep = new Sweep(network, jaccard, workers.silent());
            workers.run(
                    "Explaining",
                    explanations.length,
                    false,
                    () -> pair -> explanations[pair] =
                            of(sweep, strengths, pairs.source(pair), pairs.target(pair), verdicts.get(pair)));
        }
        return List.of(explanations);
    }

    private static Explanation of(Sweep jaccard, double[] strengths, int x, int y, List<Verdict> verdicts) {
        Network network = jaccard.network();
        List<Likeness> likenesses = new ArrayList<>();
        mostAlike(jaccard, x, y).ifPresent(likenesses::add);
        mostAlike(jaccard, y, x).ifPresent(likenesses::add);
        Names names = network.names();
        Comparator<Path> worstFirst = Comparator.comparingDouble(Path::contribution)
                .thenComparingInt(path -> -names.code(path.u))
                .thenComparingInt(path -> -names.code(path.v));
        PriorityQueue<Path> best = new PriorityQueue<>(worstFirst);
        long count = visitPaths(network.adjacency(), strengths, x, y, path -> {
            best.add(path);
            if (best.size() > MAX_PATHS) {
                best.remove();
            }
        });
        return new Explanation(
                verdicts, best.stream().sorted(worstFirst.reversed()).toList(), count, likenesses);
    }

    /** Leaves out the walks that step between x and y, as the score does. */
    private static long visitPaths(SparseMatrix a, double[] k, int x, int y, Consumer<Path> visitor) {
        long count = 0;
        for (int first = a.start(x); first < a.end(x); first++) {
            int u = a.column(first);
            for (int second = a.start(u); u != y && second < a.end(u); second++) {
                int v = a.column(second);
                double last = v == x || (u == x && v == y) ? 0 : a.get(y, v);
                if (last > 0) {
                    visitor.accept(new Path(u, v, last * a.value(first) * a.value(second) / Math.sqrt(k[u] * k[v])));
                    count++;
                }
            }
        }
        return count;
    }

    private static Optional<Likeness> mostAlike(Sweep jaccard, int protein, int other) {
        Names names = jaccard.network().names();
        List<String> partners = IntStream.of(jaccard.network().neighbours(other))
                .mapToObj(names::of)
                .toList();
        PairTable best = BestPairs.top(
                        jaccard,
                        Scope.baits(names, List.of(names.of(protein)))
                                .against(partners)
                                .withEdges()
                                .pairs(),
                        1,
                        1)
                .pairs();
        return best.size() == 0
                ? Optional.empty()
                : Optional.of(new Likeness(protein, names.protein(best.targetCodes()[0]), best.score(0)));
    }
}
