package trihop.io.pairs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;
import trihop.io.graph.AdjacencyMatrix;
import trihop.io.graph.GraphEdges;
import trihop.io.graph.MatrixMarket;
import trihop.io.names.Resolver;
import trihop.io.table.ColumnChooser;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;
import trihop.io.table.RowReader;
import trihop.io.table.Syntax;

/** An open file whose format has been told from its first lines. Its rows can be taken once. */
public final class PairFile implements AutoCloseable {
    /** @param signs holds for a line that only this format has */
    private record Database(
            NetworkFormat format, Predicate<FirstLine> signs, BiFunction<RowReader, TableOptions, PairRows> reader) {}

    private static final List<Database> DATABASES = List.of(
            new Database(NetworkFormat.MITAB, MitabRows::signs, MitabRows::new),
            new Database(NetworkFormat.BIOGRID, BiogridRows::signs, BiogridRows::new),
            new Database(NetworkFormat.STRING, StringRows::signs, StringRows::new),
            new Database(NetworkFormat.ACTIONS, StringActionRows::signs, StringActionRows::new),
            new Database(NetworkFormat.HIPPIE, HippieRows::signs, HippieRows::new),
            new Database(NetworkFormat.BIOPLEX, BioplexRows::signs, BioplexRows::new),
            new Database(NetworkFormat.HINT, HintRows::signs, HintRows::new),
            new Database(NetworkFormat.SAINT, SaintRows::signs, SaintRows::new),
            new Database(NetworkFormat.GENEMANIA, GenemaniaRows::signs, GenemaniaRows::new));

    private final InputFile file;
    private final TableOptions options;
    private final @Nullable Resolver network;
    private final List<String> lines;
    private NetworkFormat format;
    private @Nullable InputTable table;

    private PairFile(InputFile file, TableOptions options, @Nullable Resolver network) {
        this.file = file;
        this.options = options;
        this.network = network;
        lines = file.firstLines();
        format = options.format() == NetworkFormat.AUTO ? bySignature() : options.format();
        if (format == NetworkFormat.AUTO) {
            format = options.columns().isEmpty() ? byLayout() : NetworkFormat.LIST;
        }
    }

    /**
     * Opens a file and tells its format.
     *
     * @param network whose names tell which columns hold the proteins; null if the file is itself the network
     */
    public static PairFile open(Path path, TableOptions options, @Nullable Resolver network) {
        InputFile file = InputFile.open(path);
        try {
            return new PairFile(file, options, network);
        } catch (RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** AUTO if there is none. */
    private NetworkFormat bySignature() {
        NetworkFormat graph = file.isText() ? GraphSignatures.of(file, lines) : NetworkFormat.AUTO;
        if (graph != NetworkFormat.AUTO) {
            return graph;
        }
        if (hasOnlyPairs()) {
            return NetworkFormat.LIST;
        }
        for (String text : lines) {
            FirstLine line = new FirstLine(text);
            for (Database database : DATABASES) {
                if (database.signs.test(line)) {
                    return database.format;
                }
            }
        }
        return file.isText() && options.columns().isEmpty() && SifRows.fits(lines, file.hasExtension(".sif"))
                ? NetworkFormat.SIF
                : NetworkFormat.AUTO;
    }

    /** Every other format has a line of three cells or words, so a short run is spared the tests for them. */
    private boolean hasOnlyPairs() {
        for (String line : lines) {
            int gaps = 0;
            for (int i = 0; i < line.length(); i++) {
                char c = line.charAt(i);
                gaps += c <= ' ' || c == ',' || c == ';' || c == '|' ? 1 : 0;
            }
            if (gaps > 1) {
                return false;
            }
        }
        return true;
    }

    private NetworkFormat byLayout() {
        if (CytoscapeRows.nameColumn(table()).isPresent() && !new ColumnChooser(table(), null).hasPairOfNames()) {
            return NetworkFormat.CYTOSCAPE;
        }
        SaintInput.refuse(table());
        table = table().withRowNamesFirst();
        return AdjacencyMatrix.fits(table(), network == null ? null : network::find)
                ? NetworkFormat.MATRIX
                : NetworkFormat.LIST;
    }

    /** The table, if it has no known format, and so may as well list single proteins. */
    public Optional<InputTable> plainTable() {
        return format == NetworkFormat.LIST ? Optional.of(table()) : Optional.empty();
    }

    /** A second file's pairs to look at, among which a plain table's negatives count like any other. */
    public PairRows pairs(RowFilter filter) {
        return pairs(filter, Workers.of(1));
    }

    /** The same, for a file that may be long. */
    public PairRows pairs(RowFilter filter, Workers workers) {
        return filtered(rows(false, true, null, workers), filter);
    }

    /** A second file's interactions. */
    public PairRows edges(RowFilter filter) {
        return filtered(rows(true, true, null, Workers.of(1)), filter);
    }

    private static PairRows filtered(PairRows rows, RowFilter filter) {
        rows.filter(filter, null);
        return rows;
    }

    /**
     * A network's interactions. The caller sets the filter.
     *
     * @param needsNoCells whether no column will be asked for but the proteins and the weight
     */
    public PairRows edges(boolean needsNoCells, @Nullable String weight, Workers workers) {
        return rows(true, needsNoCells, weight, workers);
    }

    private PairRows rows(boolean onlyPositives, boolean needsNoCells, @Nullable String weight, Workers workers) {
        if (format == NetworkFormat.STRING && needsNoCells && StringDownloadRows.suits(file, lines, options, weight)) {
            return new StringDownloadRows(file, lines.getFirst(), options.id(), workers);
        }
        for (Database database : DATABASES) {
            if (database.format == format) {
                return database.reader.apply(file.databaseRows(), options);
            }
        }
        return switch (format) {
            case GRAPHML, XGMML -> new ConvertedRows(file.name, GraphEdges.ofXml(file, options.id()));
            case CX2 -> new ConvertedRows(file.name, GraphEdges.ofCx2(file, options.id()));
            case GML -> new ConvertedRows(file.name, GraphEdges.ofGml(file, options.id()));
            case PAJEK -> new ConvertedRows(file.name, GraphEdges.ofPajek(file, options.id()));
            case MTX -> new ConvertedRows(file.name, new MatrixMarket(file));
            case MATRIX ->
                new ConvertedRows(file.name, new AdjacencyMatrix(table(), options.format() == NetworkFormat.MATRIX));
            case CYTOSCAPE -> new CytoscapeRows(table());
            case SIF ->
                new SifRows(
                        file.rows(
                                lines.stream().anyMatch(line -> line.indexOf('\t') >= 0) ? Syntax.TABS : Syntax.BLANKS),
                        options.header());
            default -> new ListRows(file, table(), options, network, onlyPositives, workers);
        };
    }

    private InputTable table() {
        if (table == null) {
            Resolver known = network;
            table = InputTable.of(
                    file, options.header(), cell -> known != null && known.findAsWritten(cell).length > 0);
        }
        return table;
    }

    @Override
    public void close() {
        file.close();
    }
}
