package trihop.cli;

import static trihop.cli.Arguments.option;
import static trihop.cli.Arguments.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.apache.commons.cli.Option;
import trihop.engine.method.Method;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;
import trihop.io.NameHints;
import trihop.io.NetworkReader;
import trihop.io.pairs.NetworkFormat;
import trihop.io.pairs.RowFilter;
import trihop.io.pairs.TableOptions;
import trihop.io.table.Counts;
import trihop.io.table.Header;
import trihop.io.table.RowCondition;

/** Which network to load, and how. */
final class NetworkOptions {
    static final String OPERAND = "NETWORK";
    static final String EXAMPLE = "example";
    static final String OPERAND_HELP =
            "NETWORK is an edge list or a database's file, plain or packed; - for standard input; or 'example'.";
    private static final Option WEIGHT = option(
            "weight", "COLUMN", "The column of weights: a name, a number from 1, or 'score' for a database's own.");
    private static final Option SELF_LOOPS = option("self-loops", "drop|keep", "Default: drop.");
    private static final Option COLUMNS =
            option("columns", "A,B", "The two columns of proteins. Default: told from the file.");
    static final Option HEADER = option("header", "auto|yes|no", "Whether the first row names the columns.");
    private static final Option MERGE =
            Arguments.input("merge", "NETWORK", "Unite another screen with the network. May be repeated.");

    private static final Option FORMAT = option(
            "format",
            "NAME",
            "Such as list, matrix, biogrid, mitab, string, saint or sif. Default: told from the file.");
    private static final Option ID =
            option("id", "KIND", "Which of a database's names to use, such as symbol, uniprot or entrez.");
    private static final Option TAXON =
            option("taxon", "N,N", "Only rows whose proteins are both of these NCBI taxa, such as 9606.");
    private static final Option MIN_SCORE =
            option("min-score", "X", "Only rows that score at least X. Default: none, but 400 for STRING.");
    static final Option KEEP_ALL = Arguments.flag("keep-all", "Keep genetic, negative, non-protein and weak rows too.");
    static final Option WHERE = option(
            "where",
            "CONDITION",
            "Only rows with 'COLUMN=A,B', 'COLUMN!=A', 'COLUMN<=X' or 'COLUMN>=X'. May be repeated.");
    static final List<Option> OPTIONS =
            List.of(MERGE, WEIGHT, SELF_LOOPS, WHERE, TAXON, MIN_SCORE, KEEP_ALL, ID, COLUMNS, HEADER, FORMAT);

    static final Option LABELS = Arguments.input(
            "labels",
            "FILE",
            "Gene symbols, from HGNC, NCBI, STRING, a GAF or any table. They are shown, and match other files.");
    private static final Option SPECIES = option(
            "species", "N,N", "The network's species, such as 9606 or human, for other files that have several.");

    /** How other files are matched to the network. */
    static final List<Option> NAMING = List.of(LABELS, SPECIES);

    private enum SelfLoops {
        DROP,
        KEEP
    }

    private NetworkOptions() {}

    static boolean isForReading(Option option) {
        return OPTIONS.contains(option) || NAMING.contains(option);
    }

    /** The first operand. Like every network that is loaded, it is closed when the job ends. */
    static LabelledNetwork load(Arguments arguments, Console console) {
        return load(arguments.operand(0), hints(arguments), arguments, console);
    }

    /** The same, for a command that goes on to score it. */
    static LabelledNetwork loadToScore(List<Method> methods, Arguments arguments, Console console) {
        JvmPolicy.beforeScoring(withMerged(arguments.operand(0), arguments), methods);
        return load(arguments, console);
    }

    static LabelledNetwork load(Path path, NameHints hints, Arguments arguments, Console console) {
        return arguments.host().network(path, () -> read(path, hints, arguments, console));
    }

    /** The first operand, for a caller that keeps it beyond the job, and closes it. */
    static LabelledNetwork read(Arguments arguments, Console console) {
        return read(arguments.operand(0), hints(arguments), arguments, console);
    }

    private static LabelledNetwork read(Path path, NameHints hints, Arguments arguments, Console console) {
        if (!path.toString().equals(EXAMPLE) || Files.isRegularFile(path)) {
            return reader(arguments).load(withMerged(path, arguments), hints, console.workers, console);
        }
        for (Option option : List.of(WEIGHT, MIN_SCORE, TAXON, ID, WHERE)) {
            Arguments.require(
                    !arguments.has(option),
                    "--" + option.getLongOpt() + " does not apply to the example, which has only edges");
        }
        Arguments.require(
                !arguments.has(MERGE),
                "the example cannot be merged; 'trihop generate' writes such a network to a file");
        Network network = DuplicationModel.example();
        console.accept("example (synthetic): " + Counts.of(network.proteinCount(), "protein") + ", "
                + Counts.of(network.edgeCount(), "edge"));
        return new LabelledNetwork(network, hints.labelsOf(network.names(), console));
    }

    private static List<Path> withMerged(Path path, Arguments arguments) {
        List<Path> paths = new ArrayList<>(arguments.paths(MERGE));
        paths.addFirst(path);
        return paths;
    }

    private static NetworkReader reader(Arguments arguments) {
        for (String taxon : arguments.list(TAXON)) {
            require(
                    taxon.matches("-?\\d+"),
                    "--taxon takes NCBI's number for a species, such as 9606, not '" + taxon + "'");
        }
        float minScore = arguments.decimal(MIN_SCORE, 0);
        require(Float.isFinite(minScore), "--min-score takes a number");
        require(!(arguments.has(ID) && arguments.has(COLUMNS)), "choose either --id or --columns");
        return new NetworkReader(
                new TableOptions(
                        arguments.choice(FORMAT, NetworkFormat.AUTO),
                        arguments.choice(HEADER, Header.AUTO),
                        arguments.list(COLUMNS),
                        arguments.text(ID)),
                new RowFilter(
                        arguments.has(KEEP_ALL),
                        Set.copyOf(arguments.list(TAXON)),
                        arguments.has(MIN_SCORE) ? OptionalDouble.of(minScore) : OptionalDouble.empty(),
                        where(arguments)),
                arguments.text(WEIGHT),
                arguments.choice(SELF_LOOPS, SelfLoops.DROP) == SelfLoops.KEEP);
    }

    /** For files of pairs other than the network. */
    static RowFilter listFilter(Arguments arguments) {
        return arguments.has(KEEP_ALL) ? RowFilter.KEEP_ALL : RowFilter.PHYSICAL;
    }

    static List<RowCondition> where(Arguments arguments) {
        return arguments.texts(WHERE).stream().map(RowCondition::parse).toList();
    }

    static NameHints hints(Arguments arguments) {
        Path path = arguments.path(LABELS);
        NameHints hints = NameHints.NONE.withSpecies(Set.copyOf(arguments.list(SPECIES)));
        return path == null ? hints : hints.withLabels(path);
    }
}
