package trihop.cli;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import trihop.engine.ProfileTable;
import trihop.engine.network.Network;
import trihop.io.ProfileReader;
import trihop.io.table.Header;
import trihop.io.write.TableOutput;

final class CorrelateCommand {
    private static final Option DROP =
            Arguments.option("drop", "A,B", "Columns that are no measurements: names, or numbers from 1.");

    static final Command COMMAND = new Command(
            "correlate",
            "Correlate the rows of a table (text or Arrow) that has a protein on each.",
            List.of("TABLE"),
            List.of(
                    SelectionOptions.OPTIONS,
                    List.of(NetworkOptions.HEADER, DROP, NetworkOptions.LABELS),
                    OutputOptions.OPTIONS,
                    Console.OPTIONS),
            CorrelateCommand::run);

    private CorrelateCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        SelectionOptions selection = new SelectionOptions(arguments, console);
        Path input = arguments.operand(0);
        try (TableOutput output = OutputOptions.open(arguments)) {
            ProfileTable table = ProfileReader.read(
                    input, arguments.choice(NetworkOptions.HEADER, Header.AUTO), arguments.list(DROP), console);
            try (Network proteins = table.network()) {
                OutputOptions.describe(arguments, List.of(table.pearson()), List.of(), output);
                selection.write(
                        proteins,
                        NetworkOptions.labels(proteins, arguments, console),
                        List.of(table.pearson()),
                        List.of(),
                        output);
            }
        }
    }
}
