package trihop.engine.evaluate;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.agrona.collections.IntHashSet;
import trihop.engine.RefusedException;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;

/** Pairs of a network's proteins to hold out, each in a numbered fold. */
public final class Folds {
    private final Network network;

    /** The place of each pair's fold in {@link #numbers}, plus 1. */
    private final SparseMatrix folds;

    private final int[] numbers;

    private Folds(Network network, PairList pairs, int[] foldOfPair) {
        this.network = network;
        IntHashSet distinct = new IntHashSet();
        for (int fold : foldOfPair) {
            distinct.add(fold);
        }
        numbers = distinct.stream().mapToInt(fold -> fold).sorted().toArray();
        float[] places = new float[foldOfPair.length];
        for (int pair = 0; pair < places.length; pair++) {
            places[pair] = Arrays.binarySearch(numbers, foldOfPair[pair]) + 1;
        }
        folds = pairs.matrix(network.proteinCount(), places);
        if (numbers.length == 0) {
            throw new RefusedException("there is no pair to hold out");
        }
    }

    /** Deals the edges at random into folds 0 to {@code count} − 1, whose sizes differ by at most one. */
    public static Folds dealt(Network network, int count, long seed) {
        if (count < 2 || count > network.edgeCount()) {
            throw new RefusedException("cannot deal " + network.edgeCount() + " edges into " + count
                    + " folds: there must be at least two folds, and an edge for each");
        }
        int[] foldOfEdge = new int[network.edgeCount()];
        Arrays.setAll(foldOfEdge, edge -> edge % count);
        return new Folds(network, network.edges(), IntArrays.shuffle(foldOfEdge, new Random(seed)));
    }

    /** Given folds. An edge that is in none is always trained on, and one given twice is in its higher fold. */
    public static Folds given(Network network, PairList edges, int[] foldOfEdge) {
        for (int edge = 0; edge < edges.size(); edge++) {
            if (edges.source(edge) == edges.target(edge) || !network.hasEdge(edges.source(edge), edges.target(edge))) {
                throw new RefusedException("a fold holds a pair that is not an edge");
            }
        }
        return new Folds(network, edges, foldOfEdge);
    }

    /** One fold, numbered 0, of those pairs of a later screen that the network lacks. All its edges are trained on. */
    public static Folds later(Network network, PairList screen) {
        PairList unmapped = screen.filter(pair -> screen.source(pair) != screen.target(pair)
                && !network.hasEdge(screen.source(pair), screen.target(pair)));
        if (unmapped.size() == 0) {
            throw new RefusedException(
                    "the network already has every pair of the test set, so there is nothing to find");
        }
        return new Folds(network, unmapped, new int[unmapped.size()]);
    }

    public Network network() {
        return network;
    }

    /** Ascending. */
    public int[] numbers() {
        return numbers.clone();
    }

    /** The number of distinct pairs in all folds. */
    public int pairCount() {
        return folds.entryCount() / 2;
    }

    public boolean holdsOut(int number, int x, int y) {
        return (int) folds.get(x, y) == Arrays.binarySearch(numbers, number) + 1;
    }

    /** The pairs of one fold, each once. */
    public PairList heldOut(int number) {
        float place = Arrays.binarySearch(numbers, number) + 1;
        PairList pairs = new PairList();
        for (int x = 0; x < folds.rowCount(); x++) {
            for (int entry = folds.entryFrom(x, x), end = folds.end(x); entry < end; entry++) {
                if (folds.value(entry) == place) {
                    pairs.add(x, folds.column(entry));
                }
            }
        }
        return pairs;
    }

    /** An order of the proteins that owes nothing to their names. */
    int[] structuralOrder() {
        return StructuralOrder.of(List.of(network.adjacency(), folds));
    }
}
