package trihop.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trihop.engine.RefusedException;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.sweep.Workers;
import trihop.io.Columns;
import trihop.io.Counts;
import trihop.io.TableOutput;

@Command(
        description = "Grow a synthetic network by duplication, mutation and complementation.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class GenerateCommand implements Runnable {
    @Option(names = "--proteins", order = 10, required = true, paramLabel = "N", description = "How many proteins.")
    int proteins;

    @Option(names = "--seed", order = 11, paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    long seed = DuplicationModel.DEFAULT_SEED;

    @Option(
            names = "--param",
            order = 12,
            paramLabel = "NAME=VALUE",
            description =
                    "q_mod, the chance that a copied edge loses a twin; q_con, the chance that a copy binds its original.")
    Map<String, Double> parameters = new HashMap<>();

    @Mixin
    OutputOptions output;

    @Mixin
    Console console;

    @Override
    public void run() {
        for (String name : parameters.keySet()) {
            if (!name.equals("q_mod") && !name.equals("q_con")) {
                throw new RefusedException("unknown parameter '" + name + "'; choose from q_mod, q_con");
            }
        }
        DuplicationModel model = new DuplicationModel(
                parameters.getOrDefault("q_mod", DuplicationModel.DEFAULT.qMod()),
                parameters.getOrDefault("q_con", DuplicationModel.DEFAULT.qCon()));
        Workers workers = output.workers(console);
        try (TableOutput table = output.open(List.of());
                Network network = model.grow(proteins, seed)) {
            PairTable edges = PairTable.edgesOf(network);
            table.write(network.names(), new Columns(List.of(), false), sink -> sink.send(edges, workers));
            console.accept(Counts.of(proteins, "protein") + ", " + Counts.of(network.edgeCount(), "edge") + "; "
                    + Counts.of(edges.size() - network.edgeCount(), "isolated protein") + " written as self-loops");
        }
    }
}
