package trihop.cli;

import java.util.List;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkShape;

final class InfoCommand {
    static final Command COMMAND = new Command(
            "info",
            "Describe a network.",
            List.of(NetworkOptions.OPERAND),
            List.of(NetworkOptions.OPTIONS, Console.OPTIONS),
            InfoCommand::run);

    private InfoCommand() {}

    private static void run(Arguments arguments) {
        try (Network network = NetworkOptions.load(arguments.operand(0), arguments, new Console(arguments))) {
            NetworkShape shape = NetworkShape.of(network);
            print("property", "value");
            print("proteins", network.proteinCount());
            print("edges", network.edgeCount());
            print("self_loops_kept", network.selfLoopCount());
            print("unmapped_pairs", network.unmappedPairCount());
            print("weighted", network.isWeighted());
            print("mean_degree", Math.round(100 * shape.meanDegree()) / 100.0);
            print("median_degree", shape.medianDegree());
            print("max_degree", shape.maxDegree());
            print("isolated_proteins", shape.isolated());
            print("components", shape.components());
            print("largest_component", shape.largestComponent());
        }
    }

    private static void print(String property, Object value) {
        System.out.println(property + "\t" + value);
    }
}
