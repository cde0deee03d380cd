package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import trihop.engine.network.PairList;
import trihop.engine.select.Scope;

/** Reads lists of a network's proteins and pairs, by name or label. Names that it lacks are reported and skipped. */
public final class ListReader {
    private static final int EVERY_COLUMN = -1;

    private final Labels labels;
    private final Consumer<String> notes;

    public ListReader(Labels labels, Consumer<String> notes) {
        this.labels = labels;
        this.notes = notes;
    }

    /** The proteins in a list, or those in the one column of a table that has known names. */
    public List<String> proteins(Path path) {
        try (TextTable table = TextTable.open(path)) {
            return proteins(table);
        }
    }

    /** Protein numbers, in the order of the file. */
    public PairList pairs(Path path) {
        try (PairRows rows = PairRows.open(path, TableOptions.AUTO, true)) {
            return pairs(rows);
        }
    }

    /** The scope without what a file lists: pairs, or else proteins. */
    public Scope exclude(Path path, Scope scope) {
        return Input.read(path, (file, in) -> {
            if (ArrowTable.isArrow(in)) {
                try (PairRows rows = new ArrowPairRows(new ArrowTable(path, in), TableOptions.AUTO)) {
                    return scope.withoutPairs(pairs(rows));
                }
            }
            TextTable table = new TextTable(file, in);
            if (listsPairs(table.sample())) {
                return scope.withoutPairs(pairs(new TextPairRows(table, TableOptions.AUTO, false)));
            }
            List<String> proteins = proteins(table);
            notes.accept(file + ": leaving out every pair of " + Counts.of(new HashSet<>(proteins).size(), "protein"));
            return scope.withoutProteins(proteins);
        });
    }

    /** Unless it is one name a line, many on one line, or a table with a single column of proteins. */
    private boolean listsPairs(List<Row> rows) {
        List<Row> wide = rows.stream()
                .filter(row -> row.width() > 1 && !isKnown(joined(row)))
                .toList();
        if (wide.isEmpty() || !wide.contains(rows.getLast())) {
            return false;
        }
        Row last = wide.getLast();
        if (wide.size() == 1 && last.width() > 2 && last.cells().stream().noneMatch(Cells::isNumber)) {
            return false;
        }
        Row first = wide.getFirst();
        boolean headed = first.cells().stream().noneMatch(this::isKnown)
                && first.cells().stream().anyMatch(cell -> new ColumnName(cell).namesProteins());
        boolean headedAsPairs = new ColumnLabels("", first.cells(), first.width())
                .ends(List.of())
                .isPresent();
        long textColumns = IntStream.range(0, last.width())
                .filter(column -> Heading.isText(wide, column) || hasKnown(wide, column))
                .count();
        return headed ? headedAsPairs || wide.stream().anyMatch(this::namesTwoProteins) : textColumns > 1;
    }

    private boolean namesTwoProteins(Row row) {
        return row.cells().stream()
                        .filter(this::isKnown)
                        .map(cell -> labels.find(cell)[0])
                        .distinct()
                        .count()
                > 1;
    }

    private List<String> proteins(TextTable table) {
        List<String> listed = new ArrayList<>();
        int column = columnOfNames(table);
        for (Row row; (row = table.next()) != null; ) {
            List<String> cells = isKnown(joined(row))
                    ? List.of(joined(row))
                    : column == EVERY_COLUMN ? row.cells() : List.of(row.cell(column));
            boolean isHeader = row.line() == table.sample().getFirst().line()
                    && cells.stream().noneMatch(this::isKnown)
                    && cells.stream().allMatch(cell -> new ColumnName(cell).isBareLabel());
            listed.addAll(isHeader ? List.of() : cells);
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
        return known;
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
        return labels.find(cell).length > 0;
    }

    private static String joined(Row row) {
        return String.join(" ", row.cells());
    }
}
