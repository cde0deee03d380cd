package trihop.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trihop.engine.Predictor;
import trihop.engine.RefusedException;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;
import trihop.io.Columns;
import trihop.io.TableOutput;

@Command(description = "Score the unmapped pairs of a network.", sortOptions = false, abbreviateSynopsis = true)
final class PredictCommand implements Runnable {
    @Option(
            names = {"-m", "--method"},
            order = 10,
            paramLabel = "M",
            description = "The score to rank by; see 'trihop methods'. Default: l3.")
    String method = "l3";

    @Option(
            names = "--also",
            order = 11,
            split = ",",
            paramLabel = "M",
            description = "Further methods, a column each.")
    List<String> also = new ArrayList<>();

    @Mixin
    NetworkOptions input;

    @Mixin
    SelectionOptions selection;

    @Mixin
    OutputOptions output;

    @Mixin
    Console console;

    @Override
    public void run() {
        selection.validate();
        List<Method> methods = new ArrayList<>(List.of(Methods.named(method)));
        List<String> labels = new ArrayList<>(List.of("score"));
        for (String name : also) {
            methods.add(Methods.named(name));
            if (labels.contains(methods.getLast().name())) {
                throw new RefusedException("--also names " + name + " twice");
            }
            labels.add(methods.getLast().name());
        }
        Workers workers = output.workers(console);
        List<Path> inputs = selection.inputs();
        inputs.add(input.path);

        try (TableOutput table = output.open(inputs);
                Network network = input.load(console)) {
            SelectionOptions.Query query = selection.read(network.names(), workers, console);
            try (Predictor predictor = new Predictor(network, methods, workers)) {
                table.write(
                        network.names(),
                        new Columns(labels, selection.mayListKnownEdges()),
                        sink -> query.answer(predictor, sink));
            }
        }
    }
}
