package trihop.cli;

import static trihop.cli.Arguments.option;
import static trihop.cli.Arguments.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;
import trihop.engine.select.Scope;
import trihop.io.Labels;
import trihop.io.ListReader;
import trihop.io.pairs.RowFilter;
import trihop.io.write.Columns;
import trihop.io.write.TableOutput;

/** Which pairs to write. */
final class SelectionOptions {
    private static final int DEFAULT_TOP = 500;
    private static final int DEFAULT_PER_BAIT = 20;

    private static final Option TOP = option("top", "K", "The K best pairs. Default: " + DEFAULT_TOP + ".");
    private static final Option PER_PROTEIN = option("per-protein", "K", "The K best partners of each protein.");
    private static final Option THRESHOLD = option("threshold", "X", "Every pair that scores at least X.");
    private static final Option ALL = Arguments.flag("all", "Every unmapped pair, unranked.");
    private static final Option PAIRS =
            Arguments.input("pairs", "FILE", "These pairs, in their order; known edges too.");
    private static final Option PROTEINS = Arguments.input(
            "proteins",
            "FILE",
            "Only pairs with one of these baits. Alone, it means --per-protein " + DEFAULT_PER_BAIT + ".");
    private static final Option PARTNERS =
            Arguments.input("partners", "FILE", "With --proteins: only against these preys.");
    private static final Option EXCLUDE =
            Arguments.input("exclude", "FILE", "Leave out these pairs, or these proteins. May be repeated.");
    private static final Option QUOTA =
            option("max-per-protein", "K", "Let no protein into more than K pairs of a ranked list.");

    static final List<Option> OPTIONS =
            List.of(TOP, PER_PROTEIN, THRESHOLD, ALL, PAIRS, PROTEINS, PARTNERS, EXCLUDE, QUOTA);

    private final Console console;
    private final boolean all;
    private final @Nullable Path pairs;
    private final @Nullable Path proteins;
    private final @Nullable Path partners;
    private final List<Path> excluded;
    private final int quota;
    private final RowFilter listFilter;
    private final BiFunction<Predictor, Scope, Ranking> ranker;

    SelectionOptions(Arguments arguments, Console console) {
        this.console = console;
        all = arguments.has(ALL);
        listFilter = NetworkOptions.listFilter(arguments);
        pairs = arguments.path(PAIRS);
        proteins = arguments.path(PROTEINS);
        partners = arguments.path(PARTNERS);
        excluded = arguments.paths(EXCLUDE);
        quota = arguments.count(QUOTA, Integer.MAX_VALUE);
        ranker = ranker(arguments, console);
        List<Option> chosen = new ArrayList<>(List.of(TOP, PER_PROTEIN, THRESHOLD, ALL, PAIRS));
        chosen.removeIf(option -> !arguments.has(option));
        require(chosen.size() <= 1, "choose one of --top, --per-protein, --threshold, --all and --pairs");
        require(
                !arguments.has(QUOTA) || (!all && pairs == null),
                "--max-per-protein needs a ranked list, not --all or --pairs");
        require(!all || !arguments.has(OutputOptions.REPORT), "--report needs a list, not --all");
        require(partners == null || proteins != null, "--partners needs --proteins");
        require(pairs == null || proteins == null, "--pairs cannot be combined with --proteins");
    }

    private static BiFunction<Predictor, Scope, Ranking> ranker(Arguments arguments, Console console) {
        if (arguments.has(THRESHOLD)) {
            float threshold = arguments.decimal(THRESHOLD, 0);
            return (predictor, scope) -> predictor.threshold(threshold, scope);
        }
        if (arguments.has(PER_PROTEIN) || (arguments.has(PROTEINS) && !arguments.has(TOP))) {
            int count = arguments.count(PER_PROTEIN, DEFAULT_PER_BAIT);
            return (predictor, scope) ->
                    RankingNotes.ofListPerProtein(predictor.perProtein(count, scope), count, console);
        }
        int count = arguments.count(TOP, DEFAULT_TOP);
        return (predictor, scope) -> RankingNotes.ofOneList(predictor.top(count, scope), count, console);
    }

    void write(
            Network network, Labels labels, List<Method> methods, List<Columns.Annotation> facts, TableOutput output) {
        write(network, labels, methods, facts, output, (table, columns) -> {});
    }

    /** Reads the lists, prepares the methods, and writes the chosen pairs. Unless they are all the pairs, it then shows them to {@code reader}. */
    void write(
            Network network,
            Labels labels,
            List<Method> methods,
            List<Columns.Annotation> facts,
            TableOutput output,
            BiConsumer<PairTable, Columns> reader) {
        List<String> scores = new ArrayList<>(List.of("score"));
        methods.subList(1, methods.size()).forEach(method -> scores.add(method.name()));
        List<Columns.Annotation> annotations = new ArrayList<>(facts);
        annotations.addAll(labels.annotations());
        Columns columns = new Columns(scores, annotations, pairs == null ? Columns.Mark.NONE : Columns.Mark.KNOWN);
        ListReader lists = new ListReader(labels, listFilter, console);
        Scope scope = scope(network.names(), lists);
        PairList listed = pairs == null ? null : lists.pairs(pairs);
        try (Predictor predictor = console.prepare(network, methods)) {
            if (all) {
                output.write(network.names(), columns, sink -> predictor.all(scope, sink));
                return;
            }
            PairTable table = listed == null
                    ? ranker.apply(predictor, scope).pairs()
                    : predictor.pairs(
                            excluded.isEmpty()
                                    ? listed
                                    : listed.filter(pair -> scope.allows(listed.source(pair), listed.target(pair))));
            output.write(table, columns, console.workers);
            reader.accept(table, columns);
        }
    }

    private Scope scope(Names names, ListReader lists) {
        Scope scope = proteins == null ? Scope.everything(names) : Scope.baits(names, lists.proteins(proteins));
        if (partners != null) {
            scope = scope.against(lists.proteins(partners));
        }
        for (Path path : excluded) {
            scope = lists.exclude(path, scope);
        }
        return scope.withQuota(quota);
    }
}
