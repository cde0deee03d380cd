package trihop.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkShape;
import trihop.io.TableOutput;

final class InfoCommand {
    static final Command COMMAND = new Command(
            "info",
            "Describe a network.",
            List.of(NetworkOptions.OPERAND),
            List.of(NetworkOptions.OPTIONS, OutputOptions.OPTIONS, Console.OPTIONS),
            InfoCommand::run);

    private InfoCommand() {}

    private static void run(Arguments arguments) {
        try (TableOutput output = OutputOptions.open(arguments, List.of(arguments.operand(0)));
                Network network = NetworkOptions.load(arguments.operand(0), arguments, new Console(arguments))) {
            NetworkShape shape = NetworkShape.of(network);
            SequencedMap<String, Object> facts = new LinkedHashMap<>();
            facts.put("proteins", network.proteinCount());
            facts.put("edges", network.edgeCount());
            facts.put("self_loops_kept", network.selfLoopCount());
            facts.put("unmapped_pairs", network.unmappedPairCount());
            facts.put("weighted", network.isWeighted());
            facts.put("mean_degree", Math.round(100 * shape.meanDegree()) / 100.0);
            facts.put("median_degree", shape.medianDegree());
            facts.put("max_degree", shape.maxDegree());
            facts.put("isolated_proteins", shape.isolated());
            facts.put("components", shape.components());
            facts.put("largest_component", shape.largestComponent());
            output.write(facts);
        }
    }
}
