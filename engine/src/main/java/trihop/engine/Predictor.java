package trihop.engine;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trihop.engine.evaluate.Explanation;
import trihop.engine.evaluate.Verdicts;
import trihop.engine.internal.select.AllPairs;
import trihop.engine.internal.select.BestPairs;
import trihop.engine.internal.select.BestPartners;
import trihop.engine.internal.select.EdgeChoice;
import trihop.engine.internal.select.PairColumns;
import trihop.engine.internal.select.PairScope;
import trihop.engine.internal.select.Quota;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Model;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;

/**
 * Scores the pairs of one network. Every selection is exact, a pair has the same score however it is asked for, and no
 * result depends on the number of threads, but for the methods that use LAPACK. Several threads may query one predictor.
 *
 * {@snippet :
 * try (Network network = Network.builder().addEdge("A", "B").addEdge("B", "C").addEdge("C", "D").build();
 *         Predictor predictor = Predictor.of(network, "l3")) {
 *     PairTable best = predictor.top(10).pairs();
 * }
 * }
 */
public final class Predictor implements AutoCloseable {
    private final Network network;
    private final Workers workers;
    private final List<Method> methods;
    private final List<Scorer> scorers;
    private int queriesUnderWay;
    private boolean closed;

    /** Ranks by the first method; each further one adds a column of scores to every result. */
    public Predictor(Network network, List<Method> methods, Workers workers) {
        this(network, methods, Scorer.forEach(methods, method -> method.prepare(network, workers)), workers);
    }

    private Predictor(Network network, List<Method> methods, List<Scorer> scorers, Workers workers) {
        if (methods.isEmpty()) {
            throw new IllegalArgumentException("a predictor needs a method");
        }
        this.network = network;
        this.workers = workers;
        this.methods = List.copyOf(methods);
        this.scorers = scorers;
    }

    /**
     * A predictor with the first method of each of these, which must be of one network. It prepares nothing again, and they
     * stay open at least until it is closed.
     */
    public static Predictor borrowing(List<Predictor> lenders, Workers workers) {
        Network network = lenders.getFirst().network;
        if (lenders.stream().anyMatch(lender -> !lender.network.equals(network))) {
            throw new IllegalArgumentException("the predictors are of different networks");
        }
        return new Predictor(
                network,
                lenders.stream().map(lender -> lender.methods.getFirst()).toList(),
                Scorer.forEach(lenders, Predictor::lendFirstScorer),
                workers);
    }

    private Scorer lendFirstScorer() {
        Query loan = new Query();
        return scorers.getFirst().withRelease(loan::close);
    }

    /** One method, on every core. */
    public static Predictor of(Network network, String method) {
        return new Predictor(network, List.of(Methods.named(method)), Workers.allCores());
    }

    /** The best unmapped pairs of the whole network. */
    public Ranking top(int count) {
        return top(count, Scope.everything(network.names()));
    }

    /** The best pairs; fewer if the rest have no evidence. */
    public Ranking top(int count, Scope scope) {
        try (Query _ = new Query()) {
            return withFurtherScores(
                    scope.hasQuota()
                            ? Quota.top(sweep(0, 1), checked(scope), count, scorers.size())
                            : BestPairs.top(sweep(0, 1), checked(scope), count, scorers.size()));
        }
    }

    /** The best partners of each bait, as one table. */
    public Ranking perProtein(int count, Scope scope) {
        try (Query _ = new Query()) {
            return withFurtherScores(
                    scope.hasQuota()
                            ? Quota.perProtein(sweep(0, 1), checked(scope), count, scorers.size())
                            : BestPartners.select(sweep(0, 1), checked(scope), count, scorers.size()));
        }
    }

    /** The pairs that score at least {@code threshold}. */
    public Ranking threshold(float threshold, Scope scope) {
        try (Query _ = new Query()) {
            if (Float.isNaN(threshold)) {
                throw new RefusedException("the threshold must be a number");
            }
            return withFurtherScores(
                    scope.hasQuota()
                            ? Quota.reaching(sweep(0, 1), checked(scope), threshold, scorers.size())
                            : BestPairs.reaching(sweep(0, 1), checked(scope), threshold, scorers.size()));
        }
    }

    /** Streams every pair, unranked, in a fixed order. */
    public void all(Scope scope, PairSink sink) {
        try (Query _ = new Query()) {
            if (scope.hasQuota()) {
                throw new RefusedException("only a ranked list can have a quota for each protein");
            }
            AllPairs.stream(sweep(0, scorers.size()), checked(scope), sink);
        }
    }

    /** Scores each source with the target at the same place, by name. Known edges are scored too, and the order is kept. */
    public PairTable pairs(List<String> sources, List<String> targets) {
        if (sources.size() != targets.size()) {
            throw new RefusedException("there are " + sources.size() + " sources but " + targets.size() + " targets");
        }
        PairList pairs = new PairList();
        Iterator<String> target = targets.iterator();
        for (String source : sources) {
            pairs.add(network.names().number(source), network.names().number(target.next()));
        }
        return pairs(pairs);
    }

    /** Scores the given pairs of protein numbers, known edges included, and keeps their order. */
    public PairTable pairs(PairList pairs) {
        try (Query _ = new Query()) {
            return score(pairs);
        }
    }

    /** What each method makes of one pair, by name, and the network's evidence for it. */
    public Explanation explain(String x, String y) {
        return explain(network.names().number(x), network.names().number(y));
    }

    /** What each method makes of one pair of protein numbers, and the network's evidence for it. */
    public Explanation explain(int x, int y) {
        return explain(new PairList().add(x, y), Explanation.Ranks.ALSO_BY_PROTEIN)
                .getFirst();
    }

    /** The same for many pairs, in their order. Their ranks among all pairs take one sweep for each method. */
    public List<Explanation> explain(PairList pairs, Explanation.Ranks ranks) {
        try (Query _ = new Query()) {
            PairTable scored = score(pairs);
            List<List<Explanation.Verdict>> byMethod = new ArrayList<>();
            for (int i = 0; i < methods.size(); i++) {
                byMethod.add(Verdicts.of(methods.get(i).name(), sweep(i, i + 1), pairs, scored.scoreColumn(i), ranks));
            }
            List<List<Explanation.Verdict>> byPair = IntStream.range(0, pairs.size())
                    .mapToObj(pair -> byMethod.stream()
                            .map(verdicts -> verdicts.get(pair))
                            .toList())
                    .toList();
            return Explanation.of(network, pairs, byPair, workers);
        }
    }

    /** Rebuilds the network from its best {@code edges} pairs, known edges competing like any other. */
    public Reconstruction reconstruct(int edges) {
        try (Query _ = new Query()) {
            return Reconstruction.of(
                    network,
                    BestPairs.top(
                            sweep(0, 1),
                            checked(Scope.everything(network.names()).withEdges()),
                            edges,
                            1),
                    workers);
        }
    }

    /** Keeps the network, but adds the pairs that score above one threshold and removes the edges below another. */
    public Reconstruction reconstruct(float addAbove, float removeBelow) {
        try (Query _ = new Query()) {
            if (Float.isNaN(addAbove) || Float.isNaN(removeBelow)) {
                throw new RefusedException("the thresholds must be numbers");
            }
            methods.getFirst().requireScoresForEdges();
            return Reconstruction.of(network, EdgeChoice.amended(sweep(0, 1), addAbove, removeBelow), workers);
        }
    }

    /** The edges that a reconstruction dropped, best first. */
    public PairTable removedBy(Reconstruction reconstruction) {
        try (Query _ = new Query()) {
            return EdgeChoice.missingFrom(sweep(0, 1), reconstruction.edges().pairs());
        }
    }

    /** What users should know about the methods' preparation. */
    public List<String> warnings() {
        try (Query _ = new Query()) {
            List<String> warnings = new ArrayList<>();
            methods.forEach(method -> warnings.addAll(method.warningsOn(network)));
            scorers.forEach(scorer -> warnings.addAll(scorer.warnings()));
            return warnings;
        }
    }

    /** The models of the {@linkplain Method.Trait#TRAINED trained} methods, in their order. They outlive the predictor. */
    public List<Model> models() {
        try (Query _ = new Query()) {
            return scorers.stream()
                    .flatMap(scorer -> Stream.ofNullable(scorer.model()))
                    .toList();
        }
    }

    /** Frees what the methods hold, as soon as any queries that are under way have ended. The network stays open. */
    @Override
    public synchronized void close() {
        closed = true;
        if (queriesUnderWay == 0) {
            scorers.forEach(Scorer::close);
            scorers.clear();
        }
    }

    /** Keeps the scorers open while it lasts. */
    private final class Query implements AutoCloseable {
        Query() {
            synchronized (Predictor.this) {
                if (closed) {
                    throw new IllegalStateException("the predictor is closed");
                }
                queriesUnderWay++;
            }
        }

        @Override
        public void close() {
            synchronized (Predictor.this) {
                queriesUnderWay--;
                if (closed) {
                    Predictor.this.close();
                }
            }
        }
    }

    private PairTable score(PairList pairs) {
        PairTable table = new PairTable(PairColumns.scored(sweep(0, scorers.size()), pairs));
        for (int column = 0; column < methods.size(); column++) {
            for (int row = 0; methods.get(column).is(Method.Trait.CANDIDATES_ONLY) && row < table.size(); row++) {
                if (table.isKnown(row)) {
                    table.scoreColumn(column)[row] = Float.NaN;
                }
            }
        }
        return table;
    }

    private Ranking withFurtherScores(Ranking ranking) {
        ranking.pairs().columns().fillScores(sweep(1, scorers.size()), 1);
        return ranking;
    }

    private Sweep sweep(int firstScorer, int endScorer) {
        return new Sweep(network, scorers.subList(firstScorer, endScorer), workers);
    }

    private PairScope checked(Scope scope) {
        if (!scope.belongsTo(network.names())) {
            throw new IllegalArgumentException("the scope was made for another network");
        }
        if (scope.hasEdges()) {
            methods.forEach(Method::requireScoresForEdges);
        }
        return scope.pairs();
    }
}
