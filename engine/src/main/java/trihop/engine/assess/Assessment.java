package trihop.engine.assess;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import trihop.engine.cluster.Complexes;
import trihop.engine.cluster.MarkovClustering;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.network.Rewiring;
import trihop.engine.sweep.Workers;

/** What some evidence says of a change. */
public final class Assessment {
    private static final int PAIRS_PER_TASK = 512;
    private static final int MAX_STRETCHES = 10;
    private static final int MIN_STRETCH = 50;
    private static final int MAX_PAIRS_IN_CLUSTERS = 200_000;

    /** A list with this share of the network's edges has the network among its sources. */
    private static final double NEARLY_ALL = 0.8;

    private final List<Figure> figures = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Change change;
    private final Evidence evidence;
    private final List<Measure> measures;
    private final long seed;
    private final Workers workers;

    public Assessment(Change change, Evidence evidence, MarkovClustering clustering, long seed) {
        this.change = change;
        this.evidence = evidence;
        this.seed = seed;
        workers = clustering.workers();
        measures = evidence.measures(change.names().count());
        judgeEdges();
        judgeRanks();
        try (Network after = change.before.withEdges(change.after)) {
            if (evidence.complexes() != null || !evidence.similarities().isEmpty()) {
                judgeClusters("before", change.before, clustering);
                judgeClusters("after", after, clustering);
            }
            judgeDegrees("essential_before", change.before);
            judgeDegrees("essential_after", after);
        }
    }

    /** By section, then group. */
    public List<Figure> figures() {
        return Collections.unmodifiableList(figures);
    }

    public List<String> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    private void judgeEdges() {
        Network network = change.before;
        PairList before = network.edges();
        PairList after = change.after;
        SparseMatrix stays = after.matrix(network.proteinCount());
        IntPredicate isKept = pair -> network.hasEdge(after.source(pair), after.target(pair));
        judgeGroup(Figure.Section.EDGES, "before", before);
        for (Figure figure : figures) {
            if (figure.value() >= NEARLY_ALL
                    && evidence.screens().stream()
                            .anyMatch(screen -> screen.name().equals(figure.measure()))) {
                warnings.add(
                        figure.measure() + " is not independent: that list holds " + Math.round(100 * figure.value())
                                + "% of the edges before, so only its figure for the added ones is evidence");
            }
        }
        judgeGroup(Figure.Section.EDGES, "after", after);
        judgeGroup(Figure.Section.EDGES, "kept", after.filter(isKept));
        judgeGroup(Figure.Section.EDGES, "added", after.filter(isKept.negate()));
        judgeGroup(
                Figure.Section.EDGES,
                "removed",
                before.filter(pair -> stays.get(before.source(pair), before.target(pair)) == 0));
        try (Network random = Rewiring.of(network, seed)) {
            judgeGroup(Figure.Section.EDGES, "random", random.edges());
        }
    }

    private void judgeRanks() {
        int size = change.ranked.size();
        int length = Math.max(MIN_STRETCH, Math.ceilDiv(size, MAX_STRETCHES));
        for (int next = 0; next < size; next += length) {
            int first = next;
            PairList stretch = change.ranked.filter(pair -> pair >= first && pair < first + length);
            judgeGroup(Figure.Section.RANKS, (first + 1) + "-" + (first + stretch.size()), stretch);
        }
    }

    private void judgeGroup(Figure.Section section, String group, PairList pairs) {
        figures.add(Figure.size(section, group, pairs.size()));
        measures.forEach(measure -> figures.add(mean(section, group, measure, pairs)));
    }

    /** A protein with no edge is no cluster, but its known companions still count, so that losing proteins gains nothing. */
    private void judgeClusters(String group, Network network, MarkovClustering clustering) {
        int n = network.proteinCount();
        int[] numbers = new int[n];
        BitSet present = new BitSet();
        for (int x = 0; x < n; x++) {
            numbers[x] = change.names().protein(network.names().code(x));
            present.set(numbers[x], network.degree(x) > 0);
        }
        Complexes clusters = new Complexes(clustering.of(network).members().stream()
                        .map(members ->
                                IntStream.of(members).map(x -> numbers[x]).toArray())
                        .toList())
                .among(present::get);
        figures.add(
                Figure.size(Figure.Section.CLUSTERS, group, clusters.members().size()));
        if (evidence.complexes() != null) {
            Complexes known = evidence.complexes();
            BitSet compared = new BitSet();
            known.members().forEach(members -> IntStream.of(members).forEach(compared::set));
            figures.add(new Figure(
                    Figure.Section.CLUSTERS,
                    group,
                    "fowlkes_mallows",
                    clusters.among(compared::get).fowlkesMallows(known, n),
                    Double.NaN,
                    compared.cardinality()));
        }
        PairList within = clusters.pairs(MAX_PAIRS_IN_CLUSTERS, seed);
        evidence.similarities().forEach(measure -> figures.add(mean(Figure.Section.CLUSTERS, group, measure, within)));
    }

    /** In bins of 1, 2–3, 4–7 and so on. */
    private void judgeDegrees(String measure, Network network) {
        BitSet essential = evidence.essential();
        for (int next = 1; essential != null && next <= network.degree(0); next *= 2) {
            int least = next;
            double[] values = IntStream.range(0, network.proteinCount())
                    .filter(x -> Integer.highestOneBit(network.degree(x)) == least)
                    .mapToDouble(x ->
                            essential.get(change.names().protein(network.names().code(x))) ? 1 : 0)
                    .toArray();
            figures.add(Figure.mean(
                    Figure.Section.DEGREES, least == 1 ? "1" : least + "-" + (2 * least - 1), measure, values));
        }
    }

    private Figure mean(Figure.Section section, String group, Measure measure, PairList pairs) {
        double[] values = new double[pairs.size()];
        workers.inRuns("Assessing", values.length, PAIRS_PER_TASK, (from, to) -> {
            for (int pair = from; pair < to; pair++) {
                values[pair] = measure.ofPair().of(pairs.source(pair), pairs.target(pair));
            }
        });
        return Figure.mean(section, group, measure.name(), values);
    }
}
