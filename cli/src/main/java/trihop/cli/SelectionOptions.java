package trihop.cli;

import static trihop.cli.Arguments.option;
import static trihop.cli.Arguments.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.engine.network.PairTest;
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
            "FILE|A,B",
            "Only pairs with one of these baits. Alone, it means --per-protein " + DEFAULT_PER_BAIT + ".");
    private static final Option PARTNERS =
            Arguments.input("partners", "FILE|A,B", "With --proteins: only against these preys.");
    private static final Option EXCLUDE =
            Arguments.input("exclude", "FILE", "Leave out these pairs, or these proteins. May be repeated.");
    private static final Option QUOTA =
            option("max-per-protein", "K", "Let no protein into more than K pairs of a ranked list.");

    static final List<Option> OPTIONS =
            List.of(TOP, PER_PROTEIN, THRESHOLD, ALL, PAIRS, PROTEINS, PARTNERS, EXCLUDE, QUOTA);

    /** A file's name has a folder or one of these endings, and a protein's has neither. */
    private static final String FILE_NAME =
            "(?i)-|.*[/\\\\].*|.*\\.(txt|[tc]sv|tab|list|gz|zip|xlsx?|arrows?|feather|parquet)";

    /**
     * What to score by, and what to write beside the scores.
     *
     * @param counts further methods, whose scores are whole numbers
     * @param only the pairs of an unranked list to keep; null for all
     * @param savedModel where the first trained method's model goes; null for nowhere
     */
    record Scoring(
            Network network,
            Labels labels,
            List<Method> methods,
            List<Method> counts,
            List<Columns.Annotation> facts,
            @Nullable PairTest only,
            @Nullable TableOutput savedModel) {}

    private final Console console;
    private final Host host;
    private final boolean all;
    private final @Nullable Path pairs;
    private final @Nullable String proteins;
    private final @Nullable String partners;
    private final List<Path> excluded;
    private final int quota;
    private final RowFilter listFilter;
    private final BiFunction<Predictor, Scope, Ranking> ranker;

    /** 0 unless there is a list for each protein. */
    private final int perProtein;

    SelectionOptions(Arguments arguments, Console console) {
        this.console = console;
        host = arguments.host();
        all = arguments.has(ALL);
        listFilter = NetworkOptions.listFilter(arguments);
        pairs = arguments.path(PAIRS);
        proteins = arguments.text(PROTEINS);
        partners = arguments.text(PARTNERS);
        excluded = arguments.paths(EXCLUDE);
        quota = arguments.count(QUOTA, Integer.MAX_VALUE);
        boolean perBait =
                arguments.has(PROTEINS) && Stream.of(TOP, THRESHOLD, ALL).noneMatch(arguments::has);
        perProtein = perBait || arguments.has(PER_PROTEIN) ? arguments.count(PER_PROTEIN, DEFAULT_PER_BAIT) : 0;
        ranker = ranker(arguments);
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

    private BiFunction<Predictor, Scope, Ranking> ranker(Arguments arguments) {
        if (arguments.has(THRESHOLD)) {
            float threshold = arguments.decimal(THRESHOLD, 0);
            return (predictor, scope) -> predictor.threshold(threshold, scope);
        }
        if (perProtein > 0) {
            return (predictor, scope) ->
                    RankingNotes.ofListPerProtein(predictor.perProtein(perProtein, scope), console);
        }
        int count = arguments.count(TOP, DEFAULT_TOP);
        return (predictor, scope) -> RankingNotes.ofOneList(predictor.top(count, scope), count, console);
    }

    boolean isRanked() {
        return !all && pairs == null;
    }

    /** Reads the lists, prepares the methods, and writes the chosen pairs. Unless they are all the pairs, it then shows them to {@code reader}. */
    void write(Scoring scoring, TableOutput output, BiConsumer<PairTable, Columns> reader) {
        Names names = scoring.network.names();
        List<Method> methods = new ArrayList<>(scoring.methods);
        methods.addAll(scoring.counts);
        List<String> scores = new ArrayList<>(List.of("score"));
        methods.subList(1, methods.size()).forEach(method -> scores.add(method.name()));
        List<Columns.Annotation> annotations = new ArrayList<>(scoring.facts);
        annotations.addAll(scoring.labels.annotations());
        Columns columns = new Columns(
                scores, scoring.counts.size(), annotations, pairs == null ? Columns.Mark.NONE : Columns.Mark.KNOWN);

        ListReader lists = new ListReader(scoring.labels, listFilter, console);
        List<String> baits = proteins == null ? List.of() : named(PROTEINS, proteins, names, lists);
        Scope scope = narrowed(baits.isEmpty() ? Scope.everything(names) : Scope.baits(names, baits), names, lists);
        PairList listed = pairs == null ? null : lists.pairs(pairs, console.workers);
        PairTest only = scoring.only;
        try (Predictor predictor = console.prepare(scoring.network, methods)) {
            ModelOptions.save(predictor, scoring.savedModel, console);
            if (all) {
                output.write(names, columns, sink -> predictor.all(scope, only == null ? sink : sink.only(only)));
                return;
            }
            PairTable table = listed == null
                    ? ranker.apply(predictor, scope).pairs()
                    : predictor.pairs(kept(listed, scope, only));
            if (perProtein > 0) {
                boolean limited = partners != null || !excluded.isEmpty();
                new ShortLists(scoring.network, scoring.labels, methods.getFirst(), scope, limited)
                        .tell(table, baits, perProtein, console);
            }
            output.write(table, columns, console.workers);
            reader.accept(table, columns);
        }
    }

    private PairList kept(PairList listed, Scope scope, @Nullable PairTest only) {
        return excluded.isEmpty() && only == null
                ? listed
                : listed.filter(pair -> scope.allows(listed.source(pair), listed.target(pair))
                        && (only == null || only.holds(listed.source(pair), listed.target(pair))));
    }

    private Scope narrowed(Scope ofBaits, Names names, ListReader lists) {
        Scope scope = partners == null ? ofBaits : ofBaits.against(named(PARTNERS, partners, names, lists));
        for (Path path : excluded) {
            scope = lists.exclude(path, scope);
        }
        return scope.withQuota(quota);
    }

    /** The proteins in a file, if there is one of this name; otherwise the one protein of this name, or the names between commas. */
    private List<String> named(Option option, String value, Names names, ListReader lists) {
        Path path = host.file(value);
        if (Files.exists(path) && !Files.isDirectory(path)) {
            return lists.proteins(path);
        }
        if (names.find(value).isPresent()) {
            return List.of(value);
        }
        return value.matches(FILE_NAME)
                ? lists.proteins(path)
                : lists.proteins(
                        Stream.of(value.split(",", -1)).map(String::strip).toList(), "--" + option.getLongOpt());
    }
}
