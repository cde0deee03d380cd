package trihop.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkShape;

@Command(description = "Describe a network.", sortOptions = false, abbreviateSynopsis = true)
final class InfoCommand implements Runnable {
    @Mixin
    NetworkOptions input;

    @Mixin
    Console console;

    @Override
    public void run() {
        try (Network network = input.load(console)) {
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
