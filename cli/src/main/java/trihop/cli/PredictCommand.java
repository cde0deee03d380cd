package trihop.cli;

import java.util.List;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;
import trihop.io.Labels;
import trihop.io.report.PredictionPage;
import trihop.io.write.Columns;
import trihop.io.write.TableOutput;

final class PredictCommand {
    private static final MethodOptions METHODS = new MethodOptions("l3");

    static final Command COMMAND = new Command(
            "predict",
            "Score the unmapped pairs of a network.",
            List.of(NetworkOptions.OPERAND),
            List.of(
                    List.of(METHODS.method, MethodOptions.ALSO, MethodOptions.PARAM, MethodOptions.SEQUENCES),
                    List.of(ModelOptions.MODEL, ModelOptions.SAVE),
                    NetworkOptions.NAMING,
                    SelectionOptions.OPTIONS,
                    NetworkOptions.OPTIONS,
                    OutputOptions.OPTIONS,
                    List.of(OutputOptions.REPORT),
                    Console.OPTIONS),
            PredictCommand::run);

    private PredictCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        SelectionOptions selection = new SelectionOptions(arguments, console);
        List<Method> methods = METHODS.ranker(arguments);
        try (TableOutput output = OutputOptions.open(arguments);
                TableOutput page = OutputOptions.openPage(arguments);
                TableOutput savedModel = ModelOptions.open(arguments, methods)) {
            LabelledNetwork loaded = NetworkOptions.loadToScore(methods, arguments, console);
            Network network = loaded.network();
            OutputOptions.describe(arguments, methods, List.of(network), output);
            Labels labels = loaded.labels();
            List<Columns.Annotation> degrees =
                    MethodOptions.asksForDegrees(arguments) ? List.of(Columns.degrees(network)) : List.of();
            selection.write(
                    new SelectionOptions.Scoring(
                            network,
                            labels,
                            MethodOptions.supply(methods, labels, arguments, console),
                            List.of(),
                            degrees,
                            null,
                            savedModel),
                    output,
                    (pairs, columns) -> {
                        if (page != null) {
                            page.write(PredictionPage.html(
                                    arguments.title(0) + " by "
                                            + methods.getFirst().name(),
                                    network,
                                    labels,
                                    pairs,
                                    columns));
                        }
                    });
        }
    }
}
