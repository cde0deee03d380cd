package trihop.cli;

import static trihop.cli.Arguments.input;
import static trihop.cli.Arguments.option;
import static trihop.cli.Arguments.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import trihop.engine.evaluate.Evaluation;
import trihop.engine.evaluate.Evaluator;
import trihop.engine.evaluate.Folds;
import trihop.engine.evaluate.OutsideScores;
import trihop.engine.evaluate.TopLists;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.network.Rewiring;
import trihop.io.FoldFiles;
import trihop.io.LabelledNetwork;
import trihop.io.Labels;
import trihop.io.NameHints;
import trihop.io.report.EvaluationPage;
import trihop.io.write.TableOutput;

final class EvaluateCommand {
    private static final int DEFAULT_FOLDS = 10;

    private static final Option FOLDS =
            option("folds", "N", "Deal the edges into N folds, by --seed. Default: " + DEFAULT_FOLDS + ".");
    private static final Option FOLD_FILE =
            input("fold-file", "FILE", "Instead, take the folds from a table of source, target and fold.");
    private static final Option TEST =
            input("test", "NETWORK", "Instead, train on every edge and look for a later screen's new pairs.");
    private static final Option SAVE_FOLDS =
            option("save-folds", "FILE", "Write the folds, for --fold-file or another tool.");
    private static final Option SCORES =
            input("scores", "FILE", "Also judge another tool's source, target, score and fold. May be repeated.");
    private static final Option K =
            option("k", "K", "The length of the list for precision. Default: " + Evaluator.DEFAULT_K + ".");
    private static final Option MAX_DEGREE =
            option("max-degree", "K", "Judge only pairs of proteins with at most K training edges each.");

    private static final Option REWIRE =
            Arguments.flag("rewire", "Judge on a random network with the same degrees, as a null model.");

    static final Command COMMAND = new Command(
            "evaluate",
            "Measure how well methods find edges that are held out.",
            List.of(NetworkOptions.OPERAND + "..."),
            List.of(
                    List.of(
                            MethodOptions.SEVERAL,
                            MethodOptions.PARAM,
                            MethodOptions.SEQUENCES,
                            ModelOptions.MODEL,
                            SCORES),
                    List.of(FOLDS, FOLD_FILE, TEST, SAVE_FOLDS, K, MAX_DEGREE, REWIRE),
                    NetworkOptions.NAMING,
                    NetworkOptions.OPTIONS,
                    OutputOptions.BESIDE_REPORT,
                    List.of(OutputOptions.REPORT),
                    Console.OPTIONS),
            arguments -> new EvaluateCommand(arguments).run());

    private final Arguments arguments;
    private final Console console;
    private final List<Method> methods;
    private final Evaluator evaluator;

    private record Task(
            Labels labels, FoldFiles files, Folds folds, List<Method> methods, List<OutsideScores> outside) {}

    private EvaluateCommand(Arguments arguments) {
        this.arguments = arguments;
        console = new Console(arguments);
        methods = MethodOptions.several(arguments);
        evaluator = new Evaluator(
                arguments.count(K, Evaluator.DEFAULT_K),
                arguments.count(MAX_DEGREE, Integer.MAX_VALUE),
                console.workers);
        require(
                Stream.of(FOLDS, FOLD_FILE, TEST).filter(arguments::has).count() <= 1,
                "choose one of --folds, --fold-file and --test");
        require(!(arguments.has(TEST) && arguments.has(SAVE_FOLDS)), "--test makes no folds to save");
        require(
                !arguments.has(REWIRE)
                        || Stream.of(FOLD_FILE, SAVE_FOLDS, SCORES, TEST).noneMatch(arguments::has),
                "--rewire makes new edges, so it cannot be combined with --fold-file, --save-folds, --scores or --test");
        for (Option option : List.of(FOLD_FILE, SAVE_FOLDS, SCORES)) {
            require(
                    !arguments.has(option) || arguments.operands().size() == 1,
                    "--" + option.getLongOpt() + " is for one network");
        }
    }

    private void run() {
        JvmPolicy.beforeRanking(methods);
        EvaluationReport report = new EvaluationReport(evaluator, OutputOptions.forReport(arguments));
        EvaluationPage charts = new EvaluationPage(evaluator.k());
        try (TableOutput output = OutputOptions.openIfAsked(arguments);
                TableOutput page = OutputOptions.openPage(arguments);
                TableOutput savedFolds = OutputOptions.openSecond(SAVE_FOLDS, arguments)) {
            List<Path> paths =
                    arguments.operands().stream().map(arguments.host()::file).toList();
            List<String> names = Arguments.distinctNames(paths, List.of());
            List<Network> networks = new ArrayList<>();
            // Every file first, so that a mistake in the last does not cost the work on the others.
            List<Task> tasks = new ArrayList<>();
            NameHints hints = NetworkOptions.hints(arguments);
            for (Path path : paths) {
                LabelledNetwork loaded = NetworkOptions.load(path, hints, arguments, console);
                Network network = arguments.has(REWIRE) ? rewired(loaded.network()) : loaded.network();
                networks.add(network);
                tasks.add(task(network, loaded.labels().over(network.names())));
            }
            OutputOptions.describe(arguments, methods, networks, output, savedFolds);
            for (int i = 0; i < tasks.size(); i++) {
                Task task = tasks.get(i);
                String name = names.get(i) + (arguments.has(REWIRE) ? "-rewired" : "");
                TopLists lists = page == null ? null : new TopLists();
                Evaluation evaluation =
                        evaluator.evaluate(task.folds, task.methods, task.outside, lists, task.labels::find);
                evaluation.warnings().forEach(console::warn);
                report.add(name, task.folds, evaluation);
                if (lists != null) {
                    charts.add(name, task.folds.numbers().length, evaluation, lists);
                }
                if (savedFolds != null) {
                    savedFolds.write(task.files.table(task.folds));
                }
            }
            if (output != null) {
                output.write(report.table);
            }
            if (page != null) {
                page.write(charts.html());
            }
        }
    }

    private Network rewired(Network real) {
        Network rewired = Rewiring.of(real, console.seed);
        arguments.host().atEnd(rewired::close);
        return rewired;
    }

    private Task task(Network network, Labels labels) {
        FoldFiles files = new FoldFiles(network, labels, console);
        Folds folds = folds(network, files);
        List<Path> paths = arguments.paths(SCORES);
        List<String> tools = Arguments.distinctNames(
                paths, methods.stream().map(Method::name).toList());
        List<OutsideScores> outside = IntStream.range(0, paths.size())
                .mapToObj(i -> files.scores(
                        paths.get(i), tools.get(i), folds, !arguments.has(FOLD_FILE) && !arguments.has(TEST)))
                .toList();
        return new Task(labels, files, folds, MethodOptions.supply(methods, labels, arguments, console), outside);
    }

    private Folds folds(Network network, FoldFiles files) {
        Path given = arguments.path(FOLD_FILE);
        Path later = arguments.path(TEST);
        return given != null
                ? files.folds(given)
                : later != null
                        ? files.later(later, NetworkOptions.listFilter(arguments))
                        : Folds.dealt(network, arguments.count(FOLDS, DEFAULT_FOLDS), console.seed);
    }
}
