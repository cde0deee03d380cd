package trihop.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.Sequences;

/** A small graph as a dense matrix whose rows are in the order of the names, as a result's codes are. */
public final class Graph {
    public enum Shape {
        EMPTY,
        ONE_EDGE,
        STAR,
        CLIQUE,
        PATH,
        BIPARTITE,
        SPARSE,
        HUBS,
        DENSE
    }

    public final double[][] a;
    public final boolean weighted;
    private final String label;

    public Graph(Shape shape, int size, boolean weighted, boolean loops, long seed) {
        this.weighted = weighted;
        label = shape + " of " + size + ", weighted " + weighted + ", loops " + loops + ", seed " + seed;
        a = new double[size][size];
        Random random = new Random(seed);
        List<Integer> place = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            place.add(i);
        }
        Collections.shuffle(place, random);
        for (int i = 0; i < size; i++) {
            for (int j = i; j < size; j++) {
                if (i == j ? loops && random.nextInt(3) == 0 : joins(shape, i, j, size, random)) {
                    double weight = weighted ? 0.05f + 0.95f * random.nextFloat() : 1;
                    a[place.get(i)][place.get(j)] = weight;
                    a[place.get(j)][place.get(i)] = weight;
                }
            }
        }
    }

    /** Every shape, at sizes around the lane and tile counts. */
    public static Arbitrary<Graph> awkward() {
        Arbitrary<Boolean> either = Arbitraries.of(false, true);
        Arbitrary<Integer> sizes =
                Arbitraries.of(0, 1, 2, 3, 4, 7, 16, 17, 31, 32, 33, 64, 65, 127, 128, 129, 130, 161);
        return Combinators.combine(Arbitraries.of(Shape.class), sizes, either, either, Arbitraries.longs())
                .as(Graph::new);
    }

    private static boolean joins(Shape shape, int i, int j, int size, Random random) {
        return switch (shape) {
            case EMPTY -> false;
            case ONE_EDGE -> j == 1;
            case STAR -> i == 0;
            case CLIQUE -> true;
            case PATH -> j == i + 1;
            case BIPARTITE -> i < 5 && j >= 5 && (i + j) % 7 != 0;
            case SPARSE -> random.nextDouble() < 2.0 / size;
            case HUBS -> random.nextDouble() < 2 / Math.sqrt((i + 1.0) * (j + 1.0));
            case DENSE -> random.nextInt(3) == 0;
        };
    }

    public static String name(int index) {
        return "p" + (1000 + index);
    }

    /** A sequence for two proteins in three. Those whose numbers agree modulo 5, or modulo 11, share a run. */
    public static String sequence(int index) {
        return index % 3 == 2
                ? ""
                : "ACDEF".substring(index % 5, index % 5 + 1).repeat(20)
                        + "GHIKLMNPQRS".substring(index % 11, index % 11 + 1).repeat(index % 2 == 0 ? 20 : 9);
    }

    /** The method, with the sequences of this graph's proteins. */
    public Method method(String name) {
        // Training is slow where wide vectors are emulated.
        Assume.that(!name.equals("learned") || size() <= 20);
        return Methods.named(name).with(sequences());
    }

    /** Parameters that hold the sequences of this graph's proteins. */
    public Parameters sequences() {
        Map<String, List<String>> residues = new HashMap<>();
        IntStream.range(0, size()).forEach(index -> residues.put(name(index), List.of(sequence(index))));
        return Parameters.NONE.withSequences(new Sequences(residues));
    }

    public int size() {
        return a.length;
    }

    public Network network() {
        return network(0);
    }

    /** Adds the edges in an order and direction that depend on the seed. */
    public Network network(long seed) {
        Random random = new Random(seed);
        List<int[]> edges = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            for (int j = i; j < size(); j++) {
                if (a[i][j] > 0) {
                    edges.add(random.nextBoolean() ? new int[] {i, j} : new int[] {j, i});
                }
            }
        }
        Collections.shuffle(edges, random);
        NetworkBuilder builder = Network.builder().keepSelfLoops(true);
        for (int[] edge : edges) {
            if (weighted) {
                builder.addEdge(name(edge[0]), name(edge[1]), a[edge[0]][edge[1]]);
            } else {
                builder.addEdge(name(edge[0]), name(edge[1]));
            }
        }
        for (int i = 0; i < size(); i++) {
            builder.protein(name(i));
        }
        return builder.build();
    }

    @Override
    public String toString() {
        return label;
    }
}
