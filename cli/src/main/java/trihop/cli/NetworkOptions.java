package trihop.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trihop.engine.RefusedException;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.io.Counts;
import trihop.io.NetworkReader;
import trihop.io.TableOptions;

/** Which network to load, and how. */
final class NetworkOptions {
    enum SelfLoops {
        DROP,
        KEEP
    }

    @Parameters(
            index = "0",
            paramLabel = "NETWORK",
            description = "An edge list (CSV or TSV, gzipped or not), - for standard input, or 'example'.")
    Path path;

    @Option(
            names = "--weight",
            order = 50,
            paramLabel = "COLUMN",
            description = "The column of weights: a name, or a number from 1.")
    @Nullable
    String weight;

    @Option(names = "--self-loops", order = 51, paramLabel = "drop|keep", description = "Default: drop.")
    SelfLoops selfLoops = SelfLoops.DROP;

    @Option(
            names = "--columns",
            order = 52,
            paramLabel = "A,B",
            description = "The two columns of proteins, if they cannot be told.")
    @Nullable
    String columns;

    @Option(
            names = "--header",
            order = 53,
            paramLabel = "auto|yes|no",
            description = "Whether the first row names the columns.")
    TableOptions.Header header = TableOptions.Header.AUTO;

    Network load(Console console) {
        if (!path.toString().equals("example") || Files.isRegularFile(path)) {
            TableOptions layout =
                    new TableOptions(header, columns == null ? List.of() : List.of(columns.split(",", -1)));
            return new NetworkReader(layout, weight, selfLoops == SelfLoops.KEEP).read(path, console);
        }
        if (weight != null) {
            throw new RefusedException("the example has no weights");
        }
        Network network = DuplicationModel.example();
        console.accept("example (synthetic): " + Counts.of(network.proteinCount(), "protein") + ", "
                + Counts.of(network.edgeCount(), "edge"));
        return network;
    }
}
