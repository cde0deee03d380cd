package trihop.cli;

import java.util.List;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

final class PartnersCommand {
    static final Command COMMAND = new Command(
            "partners",
            "List a protein's known partners.",
            List.of(NetworkOptions.OPERAND, "PROTEIN"),
            List.of(NetworkOptions.NAMING, NetworkOptions.OPTIONS, OutputOptions.OPTIONS, Console.OPTIONS),
            PartnersCommand::run);

    private PartnersCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        try (TableOutput output = OutputOptions.open(arguments)) {
            LabelledNetwork loaded = NetworkOptions.load(arguments, console);
            Network network = loaded.network();
            OutputOptions.describe(arguments, List.of(), List.of(network), output);
            int protein = network.names()
                    .number(loaded.labels().nameOf(arguments.operands().get(1)));
            Table table =
                    new Table().text("protein", "label").integers("degree").decimals("weight");
            for (int partner : network.neighbours(protein)) {
                String name = network.names().of(partner);
                table.add(name, loaded.labels().of(name), network.degree(partner), network.weight(protein, partner));
            }
            output.write(table);
        }
    }
}
