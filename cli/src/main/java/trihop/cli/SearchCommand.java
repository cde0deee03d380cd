package trihop.cli;

import java.util.List;
import org.apache.commons.cli.Option;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;
import trihop.io.ProteinSearch;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

final class SearchCommand {
    private static final int DEFAULT_TOP = 20;
    private static final Option TOP = Arguments.option("top", "K", "The K best matches. Default: " + DEFAULT_TOP + ".");

    static final Command COMMAND = new Command(
            "search",
            "Find a network's proteins by part of a name or label.",
            List.of(NetworkOptions.OPERAND, "TEXT"),
            List.of(
                    List.of(TOP),
                    NetworkOptions.NAMING,
                    NetworkOptions.OPTIONS,
                    OutputOptions.OPTIONS,
                    Console.OPTIONS),
            SearchCommand::run);

    private SearchCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        int limit = arguments.count(TOP, DEFAULT_TOP);
        try (TableOutput output = OutputOptions.open(arguments)) {
            LabelledNetwork loaded = NetworkOptions.load(arguments, console);
            Network network = loaded.network();
            OutputOptions.describe(arguments, List.of(), List.of(network), output);
            Table table = new Table().text("protein", "label").integers("degree");
            for (int protein :
                    ProteinSearch.best(loaded.labels(), arguments.operands().get(1), limit)) {
                String name = network.names().of(protein);
                table.add(name, loaded.labels().of(name), network.degree(protein));
            }
            output.write(table);
        }
    }
}
