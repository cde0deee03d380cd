package trihop.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import trihop.engine.RefusedException;
import trihop.engine.sweep.Workers;
import trihop.io.Format;
import trihop.io.TableOutput;

/** Where a table goes, and how many threads make it. */
final class OutputOptions {
    @Option(
            names = {"-o", "--output"},
            order = 70,
            paramLabel = "FILE",
            description = "Write to a .tsv, .csv (either with .gz) or .arrow file. Default: standard output.")
    Path path = Path.of("-");

    @Option(
            names = "--to",
            order = 71,
            paramLabel = "tsv|csv|arrow",
            description = "The format on standard output. Default: tsv.")
    @Nullable
    Format format;

    @Option(names = "--threads", order = 72, paramLabel = "N", description = "Default: every core.")
    int threads = Workers.allCores().threads();

    Workers workers(Console console) {
        return new Workers(threads, console.progress());
    }

    TableOutput open(List<Path> inputs) {
        for (Path input : inputs) {
            if (wouldReplace(input)) {
                throw new RefusedException("cannot write " + path + ": it is also an input");
            }
        }
        return new TableOutput(path, format == null ? Format.of(path) : format);
    }

    private boolean wouldReplace(Path input) {
        try {
            return Files.isRegularFile(path)
                    && Files.isSameFile(path, input.toString().equals("-") ? Path.of("/dev/stdin") : input);
        } catch (IOException missingInput) {
            return false;
        }
    }
}
