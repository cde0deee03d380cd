package trihop.cli;

import static trihop.cli.Arguments.require;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import trihop.engine.Predictor;
import trihop.engine.evaluate.Explanation;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.io.LabelledNetwork;
import trihop.io.Labels;
import trihop.io.ListReader;
import trihop.io.table.Counts;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

final class ExplainCommand {
    /** Each has up to a few dozen rows, which are held in memory. */
    private static final int MAX_PAIRS = 100_000;

    private static final Option PAIRS =
            Arguments.input("pairs", "FILE", "Explain these pairs, in place of two proteins.");
    private static final Option NO_RANKS =
            Arguments.flag("no-ranks", "Leave out the ranks, for which every pair must be scored.");

    static final Command COMMAND = new Command(
            "explain",
            "Show how a pair scores and ranks, and the evidence for it.",
            List.of(NetworkOptions.OPERAND, "[PROTEIN]", "[PROTEIN]"),
            List.of(
                    List.of(PAIRS, NO_RANKS),
                    List.of(MethodOptions.SEVERAL, MethodOptions.PARAM, MethodOptions.SEQUENCES, ModelOptions.MODEL),
                    NetworkOptions.NAMING,
                    NetworkOptions.OPTIONS,
                    OutputOptions.BESIDE_REPORT,
                    Console.OPTIONS),
            ExplainCommand::run);

    private ExplainCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        boolean many = arguments.has(PAIRS);
        require(arguments.operands().size() == (many ? 1 : 3), "name two proteins, or else give --pairs");
        Explanation.Ranks ranks = arguments.has(NO_RANKS)
                ? Explanation.Ranks.NONE
                : many ? Explanation.Ranks.OVERALL : Explanation.Ranks.ALSO_BY_PROTEIN;
        List<Method> methods = MethodOptions.several(arguments);
        if (ranks != Explanation.Ranks.NONE && methods.size() > 1) {
            JvmPolicy.beforeRanking(methods);
        }
        try (TableOutput output = OutputOptions.openIfAsked(arguments)) {
            LabelledNetwork loaded = NetworkOptions.loadToScore(methods, arguments, console);
            Network network = loaded.network();
            OutputOptions.describe(arguments, methods, List.of(network), output);
            Labels labels = loaded.labels();
            PairList pairs = pairs(arguments, labels, console);
            try (Predictor predictor =
                    console.prepare(network, MethodOptions.supply(methods, labels, arguments, console))) {
                List<Explanation> explanations = predictor.explain(pairs, ranks);
                Table table = ExplanationReport.emptyTable(many);
                for (int pair = 0; pair < pairs.size(); pair++) {
                    ExplanationReport report = new ExplanationReport(
                            network, labels, pairs.source(pair), pairs.target(pair), explanations.get(pair));
                    if (output != null) {
                        report.addRows(table, many);
                    }
                    // The reports on many pairs would bury the notes.
                    if (output == null || !many) {
                        report.text(ranks, pair > 0).print(OutputOptions.forReport(arguments));
                    }
                }
                if (output != null) {
                    output.write(table);
                }
            }
        }
    }

    private static PairList pairs(Arguments arguments, Labels labels, Console console) {
        Path path = arguments.path(PAIRS);
        if (path != null) {
            PairList pairs =
                    new ListReader(labels, NetworkOptions.listFilter(arguments), console).pairs(path, console.workers);
            require(
                    pairs.size() <= MAX_PAIRS,
                    "explain takes at most " + Counts.of(MAX_PAIRS, "pair") + "; predict --pairs scores any number");
            return pairs;
        }
        int x = labels.names().number(labels.nameOf(arguments.operands().get(1)));
        int y = labels.names().number(labels.nameOf(arguments.operands().get(2)));
        require(x != y, "name two different proteins");
        return new PairList().add(x, y);
    }
}
