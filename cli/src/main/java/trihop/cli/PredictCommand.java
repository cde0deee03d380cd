package trihop.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.apache.commons.cli.Option;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.select.PairSink;
import trihop.io.Columns;
import trihop.io.TableOutput;

final class PredictCommand {
    private static final Option METHOD =
            Arguments.option("method", "M", "The score to rank by; see 'trihop methods'. Default: l3.");
    private static final Option ALSO = Arguments.option("also", "M,M", "Further methods, a column each.");

    static final Command COMMAND = new Command(
            "predict",
            "Score the unmapped pairs of a network.",
            List.of(NetworkOptions.OPERAND),
            List.of(
                    List.of(METHOD, ALSO),
                    SelectionOptions.OPTIONS,
                    NetworkOptions.OPTIONS,
                    OutputOptions.OPTIONS,
                    Console.OPTIONS),
            PredictCommand::run);

    private PredictCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        SelectionOptions selection = new SelectionOptions(arguments, console);
        List<Method> methods =
                new ArrayList<>(List.of(Methods.named(Objects.requireNonNullElse(arguments.text(METHOD), "l3"))));
        List<String> labels = new ArrayList<>(List.of("score"));
        for (String name : arguments.list(ALSO)) {
            Method method = Methods.named(name);
            Arguments.require(!labels.contains(method.name()), "--also names " + name + " twice");
            methods.add(method);
            labels.add(method.name());
        }
        Columns columns = new Columns(labels, selection.mayListKnownEdges());

        Path input = arguments.operand(0);
        try (TableOutput output = OutputOptions.open(arguments, selection.inputsWith(input));
                Network network = NetworkOptions.load(input, arguments, console)) {
            BiConsumer<Predictor, PairSink> query = selection.read(network.names());
            try (Predictor predictor = new Predictor(network, methods, console.workers)) {
                output.write(network.names(), columns, sink -> query.accept(predictor, sink));
            }
        }
    }
}
