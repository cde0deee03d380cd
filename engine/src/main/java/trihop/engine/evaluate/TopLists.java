package trihop.engine.evaluate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.agrona.collections.LongHashSet;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;

/**
 * The best k pairs of each method in one fold, to tell how alike the methods are and which proteins they favour.
 */
public final class TopLists {
    private final Map<String, LongHashSet> pairs = new HashMap<>();
    private final Map<String, List<Integer>> degrees = new HashMap<>();
    private List<Integer> heldOutDegrees = List.of();

    /** Without any list. */
    public TopLists() {}

    /** How many pairs are in the lists of both. */
    public long overlap(String method, String other) {
        LongHashSet theirs = Objects.requireNonNull(pairs.get(other));
        return Objects.requireNonNull(pairs.get(method)).stream()
                .filter(theirs::contains)
                .count();
    }

    /** The training degrees of both ends of each pair in a method's list, ascending. */
    public List<Integer> degrees(String method) {
        return Objects.requireNonNull(degrees.get(method));
    }

    /** The same for the pairs that were to be found. */
    public List<Integer> heldOutDegrees() {
        return heldOutDegrees;
    }

    void add(String method, PairList best, Split split) {
        LongHashSet keys = new LongHashSet();
        for (int pair = 0; pair < best.size(); pair++) {
            keys.add(PairList.key(best.source(pair), best.target(pair)));
        }
        pairs.put(method, keys);
        degrees.put(method, degreesOfEnds(best, split.training));
        heldOutDegrees = degreesOfEnds(split.positives, split.training);
    }

    private static List<Integer> degreesOfEnds(PairList pairs, Network network) {
        return IntStream.range(0, pairs.size())
                .flatMap(pair -> IntStream.of(pairs.source(pair), pairs.target(pair)))
                .map(network::degree)
                .sorted()
                .boxed()
                .toList();
    }
}
