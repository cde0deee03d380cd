package trihop.engine.evaluate;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.agrona.collections.LongHashSet;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.method.Model;
import trihop.engine.network.PairList;

/** Keeps a model from being judged on edges that it was trained on. */
final class LeakCheck {
    private final Folds folds;
    private final Function<String, int[]> proteinsNamed;
    private final PairList heldOut = new PairList();

    LeakCheck(Folds folds, Function<String, int[]> proteinsNamed) {
        this.folds = folds;
        this.proteinsNamed = proteinsNamed;
        for (int fold : folds.numbers()) {
            heldOut.addAll(folds.heldOut(fold));
        }
    }

    /** Refuses a model that has seen a test edge. Returns a warning if the names are too different to tell. */
    List<String> check(Model model) {
        List<int[]> matches =
                model.trainedOn().proteins().stream().map(proteinsNamed).toList();
        PairList all = model.trainedOn().edges();
        PairList trained = all.filter(edge -> all.source(edge) != all.target(edge));
        int seen = seenByName(trained, matches);
        if (seen > 0) {
            throw refusal(model, seen + " of the " + heldOut.size() + " test edges");
        }
        if (isWholeNetworkRenamed(trained, matches.size())) {
            throw refusal(model, "all " + heldOut.size() + " test edges, under other names");
        }
        BitSet matched = new BitSet();
        matches.forEach(proteins -> IntStream.of(proteins).forEach(matched::set));
        int proteins = folds.network().proteinCount();
        return 2 * matched.cardinality() >= Math.min(proteins, matches.size())
                ? List.of()
                : List.of("the model of " + model.method() + " names " + matched.cardinality() + " of the network's "
                        + proteins + " proteins; if it knows the rest by other names, it may have seen test edges,"
                        + " so give labels that link the two kinds of name");
    }

    /** A name that stands for several proteins counts for each. */
    private int seenByName(PairList trained, List<int[]> matches) {
        LongHashSet unseen = keys(heldOut, Ascending.upTo(folds.network().proteinCount()));
        for (int edge = 0; edge < trained.size(); edge++) {
            for (int x : matches.get(trained.source(edge))) {
                for (int y : matches.get(trained.target(edge))) {
                    unseen.remove(PairList.key(x, y));
                }
            }
        }
        return heldOut.size() - unseen.size();
    }

    /** Whether the model's edges form the same graph as the training and test edges together. */
    private boolean isWholeNetworkRenamed(PairList trained, int trainedProteins) {
        PairList whole = folds.network().edges();
        whole.addAll(heldOut.filter(pair -> !folds.network().hasEdge(heldOut.source(pair), heldOut.target(pair))));
        // Either may have further proteins without an edge.
        int proteins = Math.max(trainedProteins, folds.network().proteinCount());
        return whole.size() == trained.size() && shape(whole, proteins).equals(shape(trained, proteins));
    }

    /** The edges in a numbering that owes nothing to the names. */
    private static LongHashSet shape(PairList edges, int proteins) {
        return keys(edges, Ascending.places(StructuralOrder.of(List.of(edges.matrix(proteins))), proteins));
    }

    private static LongHashSet keys(PairList pairs, int[] numbers) {
        LongHashSet keys = new LongHashSet();
        for (int pair = 0; pair < pairs.size(); pair++) {
            keys.add(PairList.key(numbers[pairs.source(pair)], numbers[pairs.target(pair)]));
        }
        return keys;
    }

    private static RefusedException refusal(Model model, String edges) {
        return new RefusedException("the model of " + model.method() + " was trained on " + edges
                + "; test it on edges that it has not seen, or evaluate the method without a model");
    }
}
