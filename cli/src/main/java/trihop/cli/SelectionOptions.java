package trihop.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import trihop.engine.Predictor;
import trihop.engine.RefusedException;
import trihop.engine.network.Names;
import trihop.engine.select.PairSink;
import trihop.engine.select.Ranking;
import trihop.engine.select.Scope;
import trihop.engine.sweep.Workers;
import trihop.io.ListReader;

/** Which pairs to write. */
final class SelectionOptions {
    private static final int DEFAULT_TOP = 500;
    private static final int DEFAULT_PER_BAIT = 20;

    /** A selection whose lists have been read. */
    interface Query {
        void answer(Predictor predictor, PairSink sink);
    }

    @Option(
            names = "--top",
            order = 20,
            paramLabel = "K",
            description = "The K best pairs. Default: " + DEFAULT_TOP + ".")
    @Nullable
    Integer top;

    @Option(names = "--per-protein", order = 21, paramLabel = "K", description = "The K best partners of each protein.")
    @Nullable
    Integer perProtein;

    @Option(names = "--threshold", order = 22, paramLabel = "X", description = "Every pair that scores at least X.")
    @Nullable
    Float threshold;

    @Option(names = "--all", order = 23, description = "Every unmapped pair, unranked.")
    boolean all;

    @Option(
            names = "--pairs",
            order = 24,
            paramLabel = "FILE",
            description = "These pairs, in their order; known edges too.")
    @Nullable
    Path pairs;

    @Option(
            names = "--proteins",
            order = 25,
            paramLabel = "FILE",
            description = "Only pairs with one of these baits. Alone, it means --per-protein " + DEFAULT_PER_BAIT + ".")
    @Nullable
    Path proteins;

    @Option(
            names = "--partners",
            order = 26,
            paramLabel = "FILE",
            description = "With --proteins: only against these preys.")
    @Nullable
    Path partners;

    void validate() {
        int chosen = all ? 1 : 0;
        for (Object option : new @Nullable Object[] {top, perProtein, threshold, pairs}) {
            chosen += option == null ? 0 : 1;
        }
        require(chosen <= 1, "choose one of --top, --per-protein, --threshold, --all and --pairs");
        require(top == null || top > 0, "--top must be at least 1");
        require(perProtein == null || perProtein > 0, "--per-protein must be at least 1");
        require(partners == null || proteins != null, "--partners needs --proteins");
        require(pairs == null || proteins == null, "--pairs cannot be combined with --proteins");
    }

    List<Path> inputs() {
        List<Path> inputs = new ArrayList<>();
        for (Path path : new @Nullable Path[] {pairs, proteins, partners}) {
            if (path != null) {
                inputs.add(path);
            }
        }
        return inputs;
    }

    boolean mayListKnownEdges() {
        return pairs != null;
    }

    Query read(Names names, Workers workers, Consumer<String> notes) {
        if (pairs != null) {
            ListReader.Pairs listed = new ListReader(names, notes).pairs(pairs);
            return (predictor, sink) -> sink.send(predictor.pairs(listed.sources, listed.targets), workers);
        }
        Scope scope = scope(names, notes);
        return all
                ? (predictor, sink) -> predictor.all(scope, sink)
                : (predictor, sink) -> sink.send(rank(predictor, scope, notes).pairs(), workers);
    }

    private Scope scope(Names names, Consumer<String> notes) {
        if (proteins == null) {
            return Scope.everything(names);
        }
        ListReader lists = new ListReader(names, notes);
        Scope baits = Scope.baits(names, lists.proteins(proteins));
        return partners == null ? baits : baits.against(lists.proteins(partners));
    }

    private Ranking rank(Predictor predictor, Scope scope, Consumer<String> notes) {
        if (threshold != null) {
            return predictor.threshold(threshold, scope);
        }
        if (perProtein != null || (top == null && proteins != null)) {
            int count = perProtein == null ? DEFAULT_PER_BAIT : perProtein;
            return RankingNotes.ofListPerProtein(predictor.perProtein(count, scope), count, notes);
        }
        int count = top == null ? DEFAULT_TOP : top;
        return RankingNotes.ofOneList(predictor.top(count, scope), count, notes);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new RefusedException(message);
        }
    }
}
