package trihop.cli;

import static trihop.cli.Arguments.option;

import java.util.List;
import org.apache.commons.cli.Option;
import trihop.engine.method.Parameters;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.io.table.Counts;
import trihop.io.write.Columns;
import trihop.io.write.TableOutput;

final class GenerateCommand {
    private static final Option PROTEINS = option("proteins", "N", "How many proteins. Required.");
    private static final Option PARAM = option(
            "param",
            "NAME=VALUE",
            "q_mod: the chance that a copied edge is lost from one twin. q_con: that the twins bind.");

    static final Command COMMAND = new Command(
            "generate",
            "Grow a synthetic network by duplication, mutation and complementation.",
            List.of(),
            List.of(List.of(PROTEINS, PARAM), OutputOptions.OPTIONS, Console.OPTIONS),
            GenerateCommand::run);

    private GenerateCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        Arguments.require(arguments.has(PROTEINS), "generate needs --proteins");
        Parameters parameters = Parameters.parse(arguments.list(PARAM));
        parameters.requireAmong(List.of("q_mod", "q_con"));
        DuplicationModel model = new DuplicationModel(
                parameters.get("q_mod", DuplicationModel.DEFAULT.qMod()),
                parameters.get("q_con", DuplicationModel.DEFAULT.qCon()));

        try (TableOutput output = OutputOptions.open(arguments);
                Network network = model.grow(arguments.count(PROTEINS, 1), console.seed)) {
            OutputOptions.describe(arguments, List.of(), List.of(network), output);
            PairTable edges = PairTable.edgesOf(network);
            output.write(edges, new Columns(List.of(), List.of(), Columns.Mark.NONE), console.workers);
            console.accept(Counts.of(network.proteinCount(), "protein") + ", " + Counts.of(network.edgeCount(), "edge")
                    + "; " + Counts.of(edges.size() - network.edgeCount(), "isolated protein")
                    + " written as self-loops");
        }
    }
}
