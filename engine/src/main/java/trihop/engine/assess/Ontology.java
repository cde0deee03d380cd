package trihop.engine.assess;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** The terms of an ontology, and the similarity of Wang et al. (2007). Not thread-safe. */
public final class Ontology {
    /** With the share of its meaning that a term passes up. */
    public enum Relation {
        IS_A(0.8),
        PART_OF(0.6);

        private final double share;

        Relation(double share) {
            this.share = share;
        }
    }

    private record Link(String parent, Relation relation) {}

    /** So that the order in which links are added changes no sum. */
    private static final Comparator<Link> BY_PARENT =
            Comparator.comparing(Link::parent).thenComparing(Link::relation);

    private final Map<String, Set<Link>> links = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, Meaning> meanings = new HashMap<>();

    /** Without any term. */
    public Ontology() {}

    /** What a term and each of its ancestors add to its meaning: their S-values. */
    static final class Meaning {
        private final int[] ancestors;
        private final double[] values;
        private final double total;

        private Meaning(SortedMap<Integer, Double> byAncestor) {
            ancestors = byAncestor.keySet().stream().mapToInt(number -> number).toArray();
            values = byAncestor.values().stream().mapToDouble(value -> value).toArray();
            total = Arrays.stream(values).sum();
        }

        double similarity(Meaning other) {
            double shared = 0;
            for (int i = 0, j = 0; i < ancestors.length && j < other.ancestors.length; ) {
                int order = Integer.compare(ancestors[i], other.ancestors[j]);
                shared += order == 0 ? values[i] + other.values[j] : 0;
                i += order <= 0 ? 1 : 0;
                j += order >= 0 ? 1 : 0;
            }
            return shared / (total + other.total);
        }
    }

    public Ontology link(String term, Relation relation, String parent) {
        links.computeIfAbsent(term, first -> new TreeSet<>(BY_PARENT)).add(new Link(parent, relation));
        meanings.clear();
        return this;
    }

    /** The best-match average over two proteins' terms; it leaves out a pair in which either has none. */
    public Measure similarity(String name, List<? extends Collection<String>> termsByProtein) {
        Meaning[][] terms = termsByProtein.stream()
                .map(own -> own.stream().distinct().sorted().map(this::meaning).toArray(Meaning[]::new))
                .toArray(Meaning[][]::new);
        return new Measure(name, (x, y) -> bestMatchAverage(terms[x], terms[y]));
    }

    private static double bestMatchAverage(Meaning[] some, Meaning[] others) {
        if (some.length == 0 || others.length == 0) {
            return Double.NaN;
        }
        double[] best = new double[some.length + others.length];
        for (int i = 0; i < some.length; i++) {
            for (int j = 0; j < others.length; j++) {
                double similarity = some[i].similarity(others[j]);
                best[i] = Math.max(best[i], similarity);
                best[some.length + j] = Math.max(best[some.length + j], similarity);
            }
        }
        double sum = 0;
        for (double each : best) {
            sum += each;
        }
        return sum / best.length;
    }

    /** The best product of shares over the paths up. It ends even on a cycle, since every share is below 1. */
    private Meaning meaning(String term) {
        return meanings.computeIfAbsent(term, first -> {
            TreeMap<Integer, Double> values = new TreeMap<>();
            Deque<Map.Entry<String, Double>> open = new ArrayDeque<>(List.of(Map.entry(term, 1.0)));
            while (!open.isEmpty()) {
                Map.Entry<String, Double> path = open.remove();
                int number = numbers.computeIfAbsent(path.getKey(), ancestor -> numbers.size());
                if (path.getValue() > values.getOrDefault(number, 0.0)) {
                    values.put(number, path.getValue());
                    for (Link link : links.getOrDefault(path.getKey(), Set.of())) {
                        open.add(Map.entry(link.parent, path.getValue() * link.relation.share));
                    }
                }
            }
            return new Meaning(values);
        });
    }
}
