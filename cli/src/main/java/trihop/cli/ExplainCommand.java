package trihop.cli;

import static trihop.cli.Arguments.require;

import java.util.List;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;
import trihop.io.Labels;
import trihop.io.write.TableOutput;

final class ExplainCommand {

    static final Command COMMAND = new Command(
            "explain",
            "Show how one pair scores and ranks, and the evidence for it.",
            List.of(NetworkOptions.OPERAND, "PROTEIN", "PROTEIN"),
            List.of(
                    List.of(MethodOptions.SEVERAL, MethodOptions.PARAM, MethodOptions.SEQUENCES),
                    NetworkOptions.NAMING,
                    NetworkOptions.OPTIONS,
                    OutputOptions.BESIDE_REPORT,
                    Console.OPTIONS),
            ExplainCommand::run);

    private ExplainCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        List<Method> methods = MethodOptions.several(arguments);
        try (TableOutput output = OutputOptions.openIfAsked(arguments);
                LabelledNetwork loaded = NetworkOptions.loadToScore(arguments, console)) {
            Network network = loaded.network();
            OutputOptions.describe(arguments, methods, List.of(network), output);
            Labels labels = loaded.labels();
            int x = network.names().number(labels.nameOf(arguments.operands().get(1)));
            int y = network.names().number(labels.nameOf(arguments.operands().get(2)));
            require(x != y, "name two different proteins");
            try (Predictor predictor =
                    console.prepare(network, MethodOptions.supply(methods, labels, arguments, console))) {
                ExplanationReport report = new ExplanationReport(network, labels, x, y, predictor.explain(x, y));
                report.text().print(OutputOptions.forReport(arguments));
                if (output != null) {
                    output.write(report.table());
                }
            }
        }
    }
}
