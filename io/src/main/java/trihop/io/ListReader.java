package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import trihop.engine.network.PairList;
import trihop.engine.select.Scope;
import trihop.io.pairs.PairFile;
import trihop.io.pairs.PairRows;
import trihop.io.pairs.RowFilter;
import trihop.io.pairs.TableOptions;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** Reads lists of a network's proteins and pairs, by name or label. Names that it lacks are reported and skipped. */
public final class ListReader {
    private static final int EVERY_COLUMN = -1;

    private final Labels labels;
    private final RowFilter filter;
    private final Consumer<String> notes;

    /** The filter is for the rows of a database. */
    public ListReader(Labels labels, RowFilter filter, Consumer<String> notes) {
        this.filter = filter;
        this.labels = labels;
        this.notes = notes;
    }

    /** The proteins in a list, or those in the one column of a table that has known names. */
    public List<String> proteins(Path path) {
        return find(path, table -> row -> true).proteins;
    }

    /** The network's proteins in a list, and how many others it names. */
    public record Found(List<String> proteins, int unknown) {}

    /** Only in the rows that pass a test, which is chosen from the table's start. */
    public Found find(Path path, Function<TextTable, Predicate<Row>> test) {
        try (TextTable table = TextTable.open(path)) {
            return proteins(table, test.apply(table));
        }
    }

    /** Protein numbers, in the order of the file. */
    public PairList pairs(Path path) {
        try (PairFile file = PairFile.open(path, TableOptions.AUTO);
                PairRows rows = file.rowsAmong(labels::has, filter)) {
            return pairs(rows);
        }
    }

    /** The scope without what a file lists: pairs, or else proteins. */
    public Scope exclude(Path path, Scope scope) {
        try (PairFile file = PairFile.open(path, TableOptions.AUTO)) {
            TextTable table = file.plainTable().orElse(null);
            if (table == null || listsPairs(table)) {
                try (PairRows rows = file.rowsAmong(labels::has, filter)) {
                    return scope.withoutPairs(pairs(rows));
                }
            }
            List<String> proteins = proteins(table, row -> true).proteins;
            notes.accept(table.file() + ": leaving out every pair of "
                    + Counts.of(new HashSet<>(proteins).size(), "protein"));
            return scope.withoutProteins(proteins);
        }
    }

    /** Unless it is one name a line, many on a line, or a table with a single column of proteins. */
    private boolean listsPairs(TextTable table) {
        List<Row> wide = table.sample().stream()
                .filter(row -> row.width() > 1 && !isKnown(joined(row)))
                .toList();
        List<Row> withTwo = wide.stream().filter(this::namesTwoProteins).toList();
        long withMore = withTwo.stream()
                .filter(row -> proteinsIn(row, Cells::isWord) > 2)
                .count();
        if (wide.isEmpty() || 2 * withMore >= Math.max(1, withTwo.size())) {
            return false;
        }
        Row first = wide.getFirst();
        if (!withTwo.isEmpty()) {
            if (wide.size() == 1 && first.width() > 2 && first.cells().stream().allMatch(Cells::isWord)) {
                throw table.error(
                        first, "this may be one pair or several proteins; give one protein a line, or a pair alone");
            }
            return true;
        }
        if (first.cells().stream().noneMatch(this::isKnown)
                && first.cells().stream().anyMatch(cell -> new ColumnName(cell).namesProteins())) {
            return new ColumnLabels("", first.cells(), first.width())
                    .ends(List.of())
                    .isPresent();
        }
        long columnsOfNames = IntStream.range(0, wide.getLast().width())
                .filter(column -> Heading.isText(wide, column) || hasKnown(wide, column))
                .count();
        return 2 * wide.size() > table.sample().size() && columnsOfNames > 1;
    }

    private boolean namesTwoProteins(Row row) {
        return proteinsIn(row, cell -> true) > 1;
    }

    private long proteinsIn(Row row, Predicate<String> kind) {
        return row.cells().stream()
                .filter(kind.and(this::isKnown))
                .map(cell -> labels.find(cell)[0])
                .distinct()
                .count();
    }

    private Found proteins(TextTable table, Predicate<Row> wanted) {
        List<String> listed = new ArrayList<>();
        int column = columnOfNames(table);
        for (Row row; (row = table.next()) != null; ) {
            List<String> cells = isKnown(joined(row))
                    ? List.of(joined(row))
                    : column == EVERY_COLUMN ? row.cells() : List.of(row.cell(column));
            boolean isHeader = row.line() == table.sample().getFirst().line()
                    && cells.stream().noneMatch(this::isKnown)
                    && cells.stream().allMatch(cell -> new ColumnName(cell).isBareLabel());
            listed.addAll(isHeader || !wanted.test(row) ? List.of() : cells);
        }
        NameNotes names = new NameNotes();
        List<String> known = listed.stream()
                .filter(cell -> !Cells.isMissing(cell))
                .flatMapToInt(cell -> IntStream.of(names.find(labels, Cells.unguard(cell))))
                .mapToObj(labels.names()::of)
                .toList();
        if (known.isEmpty()) {
            throw table.error("the network has none of its proteins" + names.unknownExamples());
        }
        if (names.unknownCount() > 0) {
            notes.accept(table.file() + ": skipped " + Counts.of(names.unknownCount(), "protein")
                    + " that the network lacks" + names.unknownExamples());
        }
        names.sharedLabels().ifPresent(note -> notes.accept(table.file() + ": " + note));
        return new Found(known, names.unknownCount());
    }

    private PairList pairs(PairRows rows) {
        PairList pairs = new PairList();
        KnownPairs known = new KnownPairs(rows, labels);
        known.forEach(pairs::add);
        notes.accept(known.summary(Counts.of(pairs.size(), "pair")));
        return pairs;
    }

    private int columnOfNames(TextTable table) {
        List<Row> rows = table.sample();
        if (rows.size() < 2) {
            return EVERY_COLUMN;
        }
        Row first = rows.getFirst();
        boolean indexed = first.cell(0).isEmpty();
        int[] columns = IntStream.range(
                        indexed ? 1 : 0,
                        rows.stream().mapToInt(Row::width).max().orElse(0))
                .filter(column -> hasKnown(rows, column))
                .toArray();
        if (columns.length > 1 && first.width() > 1 && first.cells().stream().noneMatch(this::isKnown)) {
            if (rows.stream().anyMatch(this::namesTwoProteins)) {
                throw table.error(first, "several columns hold the network's proteins; keep the one that you mean");
            }
            return columns[0];
        }
        return columns.length == 1 ? columns[0] : EVERY_COLUMN;
    }

    private boolean hasKnown(List<Row> rows, int column) {
        return rows.stream().anyMatch(row -> isKnown(row.cell(column)));
    }

    private boolean isKnown(String cell) {
        return labels.has(cell);
    }

    private static String joined(Row row) {
        return String.join(" ", row.cells());
    }
}
