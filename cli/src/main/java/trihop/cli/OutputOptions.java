package trihop.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.io.write.Format;
import trihop.io.write.Provenance;
import trihop.io.write.TableOutput;

/** Where a table goes. */
final class OutputOptions {
    private static final Option OUTPUT =
            output("A .tsv or .csv file, either with .gz, or a .json or .arrow file. Default: standard output.");
    private static final Option TO =
            Arguments.option("to", "tsv|csv|arrow|json", "The format on standard output. Default: tsv.");
    static final List<Option> OPTIONS = List.of(OUTPUT, TO);

    /** The same, for a command that prints a report. */
    static final List<Option> BESIDE_REPORT = List.of(
            output("Also write the figures as a .tsv, .csv, .json or .arrow table."),
            Arguments.option(
                    "to",
                    "tsv|csv|arrow|json",
                    "Put that table on standard output, and the report on standard error."));

    static final Option REPORT =
            Arguments.option("report", "FILE.html", "Also write a self-contained page with charts.");

    private OutputOptions() {}

    static Option output(String description) {
        return Option.builder("o")
                .longOpt("output")
                .hasArg()
                .argName("FILE")
                .desc(description)
                .get();
    }

    /** Gives each output that is asked for the facts that Arrow records. */
    static void describe(
            Arguments arguments, List<Method> methods, List<Network> networks, @Nullable TableOutput... outputs) {

        Provenance provenance = new Provenance(
                arguments.command(),
                methods.stream().map(Method::name).toList(),
                MethodOptions.settings(arguments),
                Console.seed(arguments),
                networks,
                ModelOptions.hash(methods));
        for (TableOutput output : outputs) {
            if (output != null) {
                output.describe(provenance);
            }
        }
    }

    static TableOutput open(Arguments arguments) {
        Path path = path(arguments);
        Format format = arguments.choice(TO, Format.of(path));
        Arguments.require(
                format == Format.of(path) || !String.valueOf(path.getFileName()).contains("."),
                "--to disagrees with the extension of " + path);
        requireFile(arguments, OUTPUT);

        return open(path, format, arguments);
    }

    /** For a command that prints a report, and writes a table only on request. */
    static @Nullable TableOutput openIfAsked(Arguments arguments) {
        return arguments.has(OUTPUT) || arguments.has(TO) ? open(arguments) : null;
    }

    /** Standard output, unless a table goes there. */
    static PrintStream forReport(Arguments arguments) {
        return (arguments.has(OUTPUT) || arguments.has(TO)) && isStandardOutput(path(arguments))
                ? arguments.host().besideOutput()
                : arguments.host().standardOutput();
    }

    private static boolean isStandardOutput(Path path) {
        return place(path).equals(place(named("-", path)));
    }

    /** A table beside the main one, if it is asked for. */
    static @Nullable TableOutput openSecond(Option option, Arguments arguments) {
        Path path = beside(option, arguments);
        return path == null ? null : open(path, Format.of(path), arguments);
    }

    /** The same, in Arrow whatever its name. */
    static @Nullable TableOutput openArrow(Option option, Arguments arguments) {
        Path path = beside(option, arguments);
        return path == null ? null : open(path, Format.ARROW, arguments);
    }

    /** Where the page of {@code --report} goes, if it is asked for. No table can have its extension. */
    static @Nullable TableOutput openPage(Arguments arguments) {
        Path path = beside(REPORT, arguments);
        Arguments.require(
                path == null || path.toString().matches("(?i).*\\.html?"),
                "--report takes a name that ends in .html, not " + path);
        return path == null ? null : open(path, Format.TSV, arguments);
    }

    private static @Nullable Path beside(Option option, Arguments arguments) {
        Path main = path(arguments);
        Path path = arguments.path(option);
        Arguments.require(
                path == null || (!isSameFile(path, main) && !place(path).equals(place(main))),
                "cannot write two tables to " + path);
        requireFile(arguments, option);
        return path;
    }

    /** The same for any two ways to name a file, though it does not exist yet. */
    private static Path place(Path path) {
        Path absolute = (path.toString().equals("-") ? named("/dev/stdout", path) : path).toAbsolutePath();
        Path folder = absolute.getParent();
        try {
            return folder == null ? absolute : folder.toRealPath().resolve(folder.relativize(absolute));
        } catch (IOException missingFolder) {
            return absolute;
        }
    }

    /** On the same file system as another. */
    private static Path named(String name, Path other) {
        return other.getFileSystem().getPath(name);
    }

    // A Path forgets the slash at its end.
    private static void requireFile(Arguments arguments, Option option) {
        String text = String.valueOf(arguments.text(option));
        Arguments.require(!text.endsWith("/"), "cannot write " + text + ": name a file, not a folder");
    }

    private static Path path(Arguments arguments) {
        return Objects.requireNonNullElse(
                arguments.path(OUTPUT), arguments.host().file("-"));
    }

    private static TableOutput open(Path path, Format format, Arguments arguments) {
        for (Path input : arguments.inputs()) {
            Arguments.require(!isSameFile(path, input), "cannot write " + path + ": it is also an input");
        }
        return arguments.host().open(path, format);
    }

    private static boolean isSameFile(Path output, Path input) {
        try {
            return Files.isRegularFile(output)
                    && Files.isSameFile(output, input.toString().equals("-") ? named("/dev/stdin", input) : input);
        } catch (IOException missingInput) {
            return false;
        }
    }
}
