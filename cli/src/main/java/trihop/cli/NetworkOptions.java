package trihop.cli;

import static trihop.cli.Arguments.option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.io.Counts;
import trihop.io.Labels;
import trihop.io.NetworkReader;
import trihop.io.TableOptions;

/** Which network to load, and how. */
final class NetworkOptions {
    static final String OPERAND = "NETWORK";
    static final String OPERAND_HELP =
            "NETWORK is an edge list (CSV or TSV, gzipped or not, or Arrow), - for standard input, or 'example'.";

    private static final Option WEIGHT =
            option("weight", "COLUMN", "The column of weights: a name, or a number from 1.");
    private static final Option SELF_LOOPS = option("self-loops", "drop|keep", "Default: drop.");
    private static final Option COLUMNS =
            option("columns", "A,B", "The two columns of proteins. Default: told from the file.");
    static final Option HEADER = option("header", "auto|yes|no", "Whether the first row names the columns.");
    private static final Option MERGE =
            Arguments.input("merge", "NETWORK", "Unite another screen with the network. May be repeated.");

    static final List<Option> OPTIONS = List.of(MERGE, WEIGHT, SELF_LOOPS, COLUMNS, HEADER);

    static final Option LABELS = Arguments.input(
            "labels", "FILE", "A table of names and symbols. Symbols are shown, and may name proteins.");

    private enum SelfLoops {
        DROP,
        KEEP
    }

    private NetworkOptions() {}

    static Network load(Path path, Arguments arguments, Console console) {
        TableOptions layout =
                new TableOptions(arguments.choice(HEADER, TableOptions.Header.AUTO), arguments.list(COLUMNS));
        boolean keepSelfLoops = arguments.choice(SELF_LOOPS, SelfLoops.DROP) == SelfLoops.KEEP;
        if (!path.toString().equals("example") || Files.isRegularFile(path)) {
            List<Path> paths = new ArrayList<>(arguments.paths(MERGE));
            paths.addFirst(path);
            return new NetworkReader(layout, arguments.text(WEIGHT), keepSelfLoops).read(paths, console);
        }
        Arguments.require(!arguments.has(WEIGHT), "the example has no weights");
        Arguments.require(
                !arguments.has(MERGE),
                "the example cannot be merged; 'trihop generate' writes such a network to a file");
        Network network = DuplicationModel.example();
        console.accept("example (synthetic): " + Counts.of(network.proteinCount(), "protein") + ", "
                + Counts.of(network.edgeCount(), "edge"));
        return network;
    }

    static Labels labels(Network network, Arguments arguments, Console console) {
        Path path = arguments.path(LABELS);
        return path == null ? Labels.none(network.names()) : Labels.read(path, network.names(), console);
    }
}
