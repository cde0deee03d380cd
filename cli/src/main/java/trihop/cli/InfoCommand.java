package trihop.cli;

import java.util.List;
import org.apache.commons.cli.Option;
import trihop.engine.evaluate.Predictability;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkShape;
import trihop.io.LabelledNetwork;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

final class InfoCommand {
    private static final Option PREDICTABILITY =
            Arguments.flag("predictability", "Also the structural consistency, from 0 to 1. It takes time n^3.");

    static final Command COMMAND = new Command(
            "info",
            "Describe a network.",
            List.of(NetworkOptions.OPERAND),
            List.of(
                    List.of(PREDICTABILITY),
                    NetworkOptions.NAMING,
                    NetworkOptions.OPTIONS,
                    OutputOptions.OPTIONS,
                    Console.OPTIONS),
            InfoCommand::run);

    private InfoCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        try (TableOutput output = OutputOptions.open(arguments)) {
            LabelledNetwork loaded = NetworkOptions.load(arguments, console);
            Network network = loaded.network();
            OutputOptions.describe(arguments, List.of(), List.of(network), output);
            NetworkShape shape = NetworkShape.of(network);
            Table facts = new Table().text("property", "value");
            facts.add("proteins", network.proteinCount());
            facts.add("edges", network.edgeCount());
            facts.add("self_loops_kept", network.selfLoopCount());
            facts.add("unmapped_pairs", network.unmappedPairCount());
            facts.add("weighted", network.isWeighted());
            facts.add("mean_degree", Math.round(100 * shape.meanDegree()) / 100.0);
            facts.add("median_degree", shape.medianDegree());
            facts.add("max_degree", shape.maxDegree());
            facts.add("isolated_proteins", shape.isolated());
            facts.add("components", shape.components());
            facts.add("largest_component", shape.largestComponent());
            if (arguments.has(PREDICTABILITY)) {
                facts.add("predictability", Report.fixed(Predictability.of(network, console.seed, console.workers), 4));
            }
            output.write(facts);
        }
    }
}
