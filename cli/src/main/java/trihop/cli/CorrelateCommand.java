package trihop.cli;

import java.util.List;
import org.apache.commons.cli.Option;
import trihop.engine.ProfileTable;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.io.Labels;
import trihop.io.ProfileReader;
import trihop.io.table.Counts;
import trihop.io.write.TableOutput;

final class CorrelateCommand {
    private static final Option MIN_SHARED = Arguments.option(
            "min-shared",
            "N",
            "Only pairs that share N conditions. Default: 5 in a ranked list, or all if there are fewer.");

    static final Command COMMAND = new Command(
            "correlate",
            "Correlate the rows of a table that has a protein on each.",
            List.of("TABLE"),
            List.of(
                    SelectionOptions.OPTIONS,
                    List.of(MIN_SHARED),
                    ProfileArguments.OPTIONS,
                    List.of(NetworkOptions.WHERE, NetworkOptions.HEADER),
                    NetworkOptions.NAMING,
                    OutputOptions.OPTIONS,
                    Console.OPTIONS),
            CorrelateCommand::run);

    private CorrelateCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        SelectionOptions selection = new SelectionOptions(arguments, console);
        try (TableOutput output = OutputOptions.open(arguments)) {
            ProfileTable table = ProfileReader.read(arguments.operand(0), ProfileArguments.of(arguments), console);
            int minShared = arguments.countFromZero(MIN_SHARED, table.defaultMinShared());
            Method pearson = table.pearson(minShared);
            if (table.hasGaps() && minShared > 0 && (selection.isRanked() || arguments.has(MIN_SHARED))) {
                console.accept("a pair must share " + Counts.of(minShared, "condition")
                        + (table.zerosAreGaps() ? " in which neither is 0" : "") + "; --min-shared changes that");
            }
            try (Network proteins = table.network()) {
                OutputOptions.describe(arguments, List.of(pearson), List.of(), output);
                Labels labels = NetworkOptions.hints(arguments).labelsOf(proteins.names(), console);
                selection.write(
                        new SelectionOptions.Scoring(
                                proteins,
                                labels,
                                List.of(pearson),
                                table.hasGaps() ? List.of(table.shared()) : List.of(),
                                List.of(),
                                arguments.has(MIN_SHARED) ? table.sharing(minShared, proteins) : null,
                                null),
                        output,
                        (pairs, columns) -> {});
            }
        }
    }
}
