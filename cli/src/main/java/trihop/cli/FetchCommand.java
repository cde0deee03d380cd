package trihop.cli;

import static trihop.cli.Arguments.option;
import static trihop.cli.Arguments.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import trihop.engine.RefusedException;
import trihop.io.Dataset;
import trihop.io.write.Format;
import trihop.io.write.TableOutput;

final class FetchCommand {
    private static final Option OUTPUT = OutputOptions.output("Where to save it, as CSV. Default: NAME.csv.");
    private static final Option MIRROR =
            option("mirror", "URL", "A folder with copies of the files, in place of GitHub's.");

    static final Command COMMAND = new Command(
            "fetch",
            "Download one of the benchmark's interactomes.",
            List.of("huri|yeast|worm|plant"),
            List.of(List.of(OUTPUT, MIRROR, Console.QUIET)),
            FetchCommand::run);

    private FetchCommand() {}

    private static void run(Arguments arguments) {
        String name = arguments.operands().getFirst().toLowerCase(Locale.ROOT);
        Dataset dataset = Stream.of(Dataset.values())
                .filter(each -> each.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new RefusedException("unknown network '" + name + "'; choose from huri, yeast, worm, plant"));
        Path path = Objects.requireNonNullElse(arguments.path(OUTPUT), Path.of(name + ".csv"));
        if (!(Files.isRegularFile(path) && dataset.isIn(path))) {
            require(
                    arguments.has(OUTPUT) || !Files.exists(path),
                    path + " exists and is another file; choose a name with -o");
            require(Format.of(path) != Format.ARROW, "cannot write " + path + ": the file is CSV");
            try (TableOutput output = new TableOutput(path, Format.CSV)) {
                output.write(dataset.download(Objects.requireNonNullElse(arguments.text(MIRROR), Dataset.ORIGIN)));
            }
        }
        new Console(arguments)
                .accept(path + ": data by " + dataset.authors + ", as used by Wang et al. 2023; please cite them");
    }
}
