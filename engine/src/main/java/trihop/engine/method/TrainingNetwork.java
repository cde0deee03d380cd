package trihop.engine.method;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import trihop.engine.network.Fingerprint;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;

/** The proteins and edges that a model was trained on. A protein's <em>place</em> is that of its name in sorted order. */
public final class TrainingNetwork {
    private final String fingerprint;
    private final List<String> proteins;

    /** The {@link PairList#key} of each edge's places, ascending. */
    private final long[] edges;

    /**
     * @param fingerprint the network's {@link Fingerprint}
     * @param proteins sorted, and all different
     * @param edges pairs of places, self-loops included
     */
    public TrainingNetwork(String fingerprint, List<String> proteins, PairList edges) {
        this.fingerprint = fingerprint;
        this.proteins = List.copyOf(proteins);
        require(proteins.size() <= NetworkBuilder.MAX_PROTEINS, "there are too many proteins");
        for (int place = 1; place < proteins.size(); place++) {
            require(proteins.get(place - 1).compareTo(proteins.get(place)) < 0, "the proteins are not sorted");
        }
        this.edges = new long[edges.size()];
        for (int edge = 0; edge < edges.size(); edge++) {
            int x = edges.source(edge);
            int y = edges.target(edge);
            require(Math.min(x, y) >= 0 && Math.max(x, y) < proteins.size(), "an edge has an unknown protein");
            this.edges[edge] = PairList.key(x, y);
        }
        Arrays.sort(this.edges);
        for (int edge = 1; edge < this.edges.length; edge++) {
            require(this.edges[edge - 1] < this.edges[edge], "an edge is there twice");
        }
    }

    public static TrainingNetwork of(Network network) {
        Names names = network.names();
        PairList edges = new PairList();
        for (int code = 0; code < names.count(); code++) {
            for (int partner : network.neighbours(names.protein(code))) {
                if (names.code(partner) >= code) {
                    edges.add(code, names.code(partner));
                }
            }
        }
        return new TrainingNetwork(Fingerprint.of(network), names.sorted(), edges);
    }

    public String fingerprint() {
        return fingerprint;
    }

    /** The names, by place. */
    public List<String> proteins() {
        return proteins;
    }

    /** Pairs of places, the lower first, in ascending order. Self-loops are included. */
    public PairList edges() {
        PairList pairs = new PairList();
        for (long edge : edges) {
            pairs.add((int) (edge >>> Integer.SIZE), (int) edge);
        }
        return pairs;
    }

    /** Edges between two different proteins. */
    public int edgeCount() {
        return (int) Arrays.stream(edges)
                .filter(edge -> edge >>> Integer.SIZE != (int) edge)
                .count();
    }

    /** For each protein number of a network, the place of the protein with that name; negative if there is none. */
    public int[] placesOf(Names names) {
        return IntStream.range(0, names.count())
                .map(x -> Collections.binarySearch(proteins, names.of(x)))
                .toArray();
    }

    /** How the edges of a network differ from these, by name and with self-loops. Weights do not count. */
    public Difference differenceFrom(Network network) {
        int[] places = placesOf(network.names());
        int shared = 0;
        for (int x = 0; x < places.length; x++) {
            for (int y : network.neighbours(x)) {
                if (y >= x && Arrays.binarySearch(edges, PairList.key(places[x], places[y])) >= 0) {
                    shared++;
                }
            }
        }
        return new Difference(network.edgeCount() + network.selfLoopCount() - shared, edges.length - shared);
    }

    /** The numbers of edges that only the other network has, and that only the training network has. */
    public record Difference(int added, int removed) {
        public boolean isNone() {
            return added == 0 && removed == 0;
        }
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
