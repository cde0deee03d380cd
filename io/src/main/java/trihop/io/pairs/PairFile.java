package trihop.io.pairs;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;
import trihop.io.table.ArrowTable;
import trihop.io.table.Failures;
import trihop.io.table.Input;
import trihop.io.table.Syntax;
import trihop.io.table.TextTable;

/** An open file whose format has been told from its first lines. Its rows can be taken once. */
public final class PairFile implements AutoCloseable {
    @FunctionalInterface
    private interface Opener {
        PairRows open(TextTable table, TableOptions options, @Nullable Predicate<String> known);
    }

    /** @param sign holds for a line that only this database writes */
    private record Database(NetworkFormat format, Predicate<String> sign, Opener opener) {}

    private static final List<Database> DATABASES = List.of(
            new Database(NetworkFormat.MITAB, MitabRows::isRow, MitabRows::new),
            new Database(NetworkFormat.BIOGRID, BiogridRows::isHeader, BiogridRows::open),
            new Database(NetworkFormat.STRING, StringRows::isHeader, StringRows::new),
            new Database(NetworkFormat.HIPPIE, HippieRows::isRow, HippieRows::new),
            new Database(NetworkFormat.BIOPLEX, BioplexRows::isHeader, BioplexRows::new),
            new Database(NetworkFormat.HINT, HintRows::isHeader, HintRows::new));

    private final Path path;
    private final String file;
    private final BufferedInputStream in;
    private final TableOptions options;
    private final @Nullable ArrowTable arrow;
    private final List<String> lines;
    private final NetworkFormat format;
    private @Nullable TextTable table;

    private PairFile(Path path, String file, BufferedInputStream in, TableOptions options) throws IOException {
        this.path = path;
        this.file = file;
        this.in = in;
        this.options = options;
        arrow = ArrowTable.isArrow(in) ? new ArrowTable(path, in) : null;
        lines = arrow == null ? TextTable.firstLines(in) : arrow.firstLines();
        format = options.format() == NetworkFormat.AUTO ? recognise() : options.format();
    }

    public static PairFile open(Path path, TableOptions options) {
        return Input.keptOpen(path, (file, in) -> new PairFile(path, file, in, options));
    }

    private NetworkFormat recognise() {
        String first = lines.isEmpty() ? "" : lines.getFirst();

        if (first.startsWith("<?xml") || first.startsWith("<graphml") || first.startsWith("<!")) {
            return NetworkFormat.GRAPHML;
        }
        if (MatrixMarketRows.isBanner(first)) {
            return NetworkFormat.MTX;
        }
        for (Database database : DATABASES) {
            for (String line : lines) {
                if (database.sign.test(line)) {
                    return database.format;
                }
            }
        }
        if (arrow != null) {
            return NetworkFormat.LIST;
        }
        String name = String.valueOf(path.getFileName())
                .toLowerCase(Locale.ROOT)
                .replace(".gz", "")
                .replace(".zip", "");
        return name.endsWith(".mtx")
                ? NetworkFormat.MTX
                : options.columns().isEmpty() && (name.endsWith(".sif") || SifRows.fits(lines))
                        ? NetworkFormat.SIF
                        : NetworkFormat.LIST;
    }

    /** The table, if the file is plain text, which may as well list single proteins. */
    public Optional<TextTable> plainTable() {
        return format == NetworkFormat.LIST && arrow == null ? Optional.of(table()) : Optional.empty();
    }

    /** Pairs among known proteins, whose names tell which columns hold them. */
    public PairRows rowsAmong(Predicate<String> known, RowFilter filter) {
        PairRows rows = rows(known);
        rows.filter(filter, null);
        return rows;
    }

    /** The edges of a network. The caller sets the filter. */
    public PairRows edges(@Nullable String weight, Workers workers) {
        boolean asDownloaded = format == NetworkFormat.STRING
                && arrow == null
                && options.columns().isEmpty()
                && StringDownloadRows.suits(lines, options.id(), weight)
                && attempt(() -> StringDownloadRows.startsPlainly(in));
        return asDownloaded ? new StringDownloadRows(file, in, lines.getFirst(), options.id(), workers) : rows(null);
    }

    private PairRows rows(@Nullable Predicate<String> known) {
        if (arrow != null && format == NetworkFormat.LIST) {
            return new ArrowPairRows(arrow, options);
        }
        for (Database database : DATABASES) {
            if (database.format == format) {
                return database.opener.open(table(), options, known);
            }
        }
        return switch (format) {
            case GRAPHML -> new GraphmlRows(file, attempt(() -> new Graphml(file, in)), options.id());
            case MTX -> new MatrixMarketRows(table());
            case SIF -> new SifRows(table(), options.header());
            default -> new ListRows(table(), options, known);
        };
    }

    private TextTable table() {
        if (table == null) {
            boolean tabbed = lines.stream().anyMatch(line -> line.indexOf('\t') >= 0);
            // Databases put stray quotes into their free text, and never a tab.
            table = attempt(() -> arrow != null
                    ? new TextTable(file, arrow.asText())
                    : format != NetworkFormat.LIST && format != NetworkFormat.MTX && tabbed
                            ? new TextTable(file, in, Syntax.TABS)
                            : format == NetworkFormat.MTX || format == NetworkFormat.SIF
                                    ? new TextTable(file, in, Syntax.BLANKS)
                                    : new TextTable(file, in));
        }
        return table;
    }

    @FunctionalInterface
    private interface Step<T> {
        T take() throws IOException;
    }

    private <T> T attempt(Step<T> step) {
        try {
            return step.take();
        } catch (IOException e) {
            throw Failures.cannot("read", file, e);
        }
    }

    @Override
    public void close() {
        attempt(() -> {
            in.close();
            return in;
        });
    }
}
