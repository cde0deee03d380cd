package trihop.engine;

import java.util.ArrayList;
import java.util.List;
import trihop.engine.evaluate.Explanation;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.AllPairs;
import trihop.engine.select.BestPairs;
import trihop.engine.select.BestPartners;
import trihop.engine.select.EdgeChoice;
import trihop.engine.select.PairSink;
import trihop.engine.select.PairTable;
import trihop.engine.select.Quota;
import trihop.engine.select.Ranking;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Sweep;
import trihop.engine.sweep.Workers;

/**
 * Scores the pairs of one network. Every selection is exact, a pair has the same score however it is asked for, and no
 * result depends on the number of threads. Several threads may query one predictor.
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
    private final List<Scorer> scorers = new ArrayList<>();
    private int queriesUnderWay;
    private boolean closed;

    /** Ranks by the first method; each further one adds a column of scores to every result. */
    public Predictor(Network network, List<Method> methods, Workers workers) {
        if (methods.isEmpty()) {
            throw new IllegalArgumentException("a predictor needs a method");
        }
        this.network = network;
        this.workers = workers;
        this.methods = List.copyOf(methods);
        try {
            for (Method method : methods) {
                scorers.add(method.prepare(network, workers));
            }
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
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
                    checked(scope).hasQuota()
                            ? Quota.top(sweep(0, 1), scope, count, scorers.size())
                            : BestPairs.top(sweep(0, 1), scope, count, scorers.size()));
        }
    }

    /** The best partners of each bait, as one table. */
    public Ranking perProtein(int count, Scope scope) {
        try (Query _ = new Query()) {
            return withFurtherScores(
                    checked(scope).hasQuota()
                            ? Quota.perProtein(sweep(0, 1), scope, count, scorers.size())
                            : BestPartners.select(sweep(0, 1), scope, count, scorers.size()));
        }
    }

    /** The pairs that score at least {@code threshold}. */
    public Ranking threshold(float threshold, Scope scope) {
        try (Query _ = new Query()) {
            if (Float.isNaN(threshold)) {
                throw new RefusedException("the threshold must be a number");
            }
            return withFurtherScores(
                    checked(scope).hasQuota()
                            ? Quota.reaching(sweep(0, 1), scope, threshold, scorers.size())
                            : BestPairs.reaching(sweep(0, 1), scope, threshold, scorers.size()));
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

    /** Scores the given pairs of protein numbers, known edges included, and keeps their order. */
    public PairTable pairs(PairList pairs) {
        try (Query _ = new Query()) {
            PairTable table = PairTable.scored(sweep(0, scorers.size()), pairs);
            for (int column = 0; column < methods.size(); column++) {
                for (int row = 0; methods.get(column).is(Method.Trait.CANDIDATES_ONLY) && row < table.size(); row++) {
                    if (table.isKnown(row)) {
                        table.scoreColumn(column)[row] = Float.NaN;
                    }
                }
            }
            return table;
        }
    }

    /** What each method makes of one pair of protein numbers, and the network's evidence for it. */
    public Explanation explain(int x, int y) {
        try (Query _ = new Query()) {
            PairTable scored = pairs(new PairList().add(x, y));
            List<Explanation.Verdict> verdicts = new ArrayList<>();
            for (int i = 0; i < methods.size(); i++) {
                verdicts.add(Explanation.Verdict.of(methods.get(i).name(), sweep(i, i + 1), x, y, scored.score(0, i)));
            }
            return Explanation.of(network, x, y, verdicts, workers);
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

    private Ranking withFurtherScores(Ranking ranking) {
        ranking.pairs().fillScores(sweep(1, scorers.size()), 1);
        return ranking;
    }

    private Sweep sweep(int firstScorer, int endScorer) {
        return new Sweep(network, scorers.subList(firstScorer, endScorer), workers);
    }

    private Scope checked(Scope scope) {
        if (!scope.belongsTo(network.names())) {
            throw new IllegalArgumentException("the scope was made for another network");
        }
        if (scope.hasEdges()) {
            methods.forEach(Method::requireScoresForEdges);
        }
        return scope;
    }
}
