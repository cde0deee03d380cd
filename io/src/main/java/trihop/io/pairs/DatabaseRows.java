package trihop.io.pairs;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** A database's table, which names each protein in several ways. A subclass offers these, and then calls {@link #choose}. */
abstract class DatabaseRows extends TableRows {
    /** One way to name the first (0) or second (1) protein of a row. It gives "" for none. */
    @FunctionalInterface
    interface Naming {
        String of(Row row, int end);
    }

    final ColumnLabels labels;
    /** The column of the database's own score. */
    int score = NO_COLUMN;

    Naming naming = (row, end) -> "";
    String kind = "";
    private final String database;
    /** The first is the default. */
    private final Map<String, Naming> kinds = new LinkedHashMap<>();

    private int columnsNeeded;

    DatabaseRows(String database, TextTable table, Heading heading) {
        super(table, heading);
        this.database = database;
        Row header = heading.header();
        int width = header != null
                ? header.written()
                : heading.data().isEmpty() ? 0 : heading.data().getFirst().written();
        labels = new ColumnLabels(file, header == null ? List.of() : header.cells(), width);
    }

    /** A column that every row must reach. */
    final int need(int column) {
        columnsNeeded = Math.max(columnsNeeded, column + 1);
        return column;
    }

    /** The column with the first of these labels that there is, or {@link #NO_COLUMN}. */
    final int column(String... spellings) {
        for (String label : spellings) {
            if (labels.find(label).isPresent()) {
                return need(labels.find(label).getAsInt());
            }
        }
        return NO_COLUMN;
    }

    /** The cells of two columns, if both exist. */
    static @Nullable Naming cells(int first, int second) {
        return first == NO_COLUMN || second == NO_COLUMN ? null : (row, end) -> row.cell(end == 0 ? first : second);
    }

    final void offer(String kindOfName, @Nullable Naming way) {
        if (way != null) {
            kinds.putIfAbsent(kindOfName, way);
        }
    }

    /** Takes the user's kind of name; or else the one that gives the most known names, or else the first. */
    final void choose(TableOptions options, @Nullable Predicate<String> known) {
        if (!options.columns().isEmpty()) {
            int[] ends = labels.ends(options.columns()).orElseThrow();
            kinds.clear();
            offer("columns " + String.join(",", options.columns()), cells(need(ends[0]), need(ends[1])));
        }
        if (kinds.isEmpty()) {
            throw error("it lacks the columns in which " + database + " names the proteins; name them with --columns");
        }
        kind = options.id() != null
                ? options.id().toLowerCase(Locale.ROOT)
                : Collections.max(kinds.keySet(), Comparator.comparingLong(each -> knownNames(each, known)));
        Naming chosen = kinds.get(kind);
        if (chosen == null) {
            throw error("--id takes " + String.join(", ", kinds.keySet()) + " for this " + database + " file, not "
                    + Cells.quote(kind));
        }
        naming = chosen;
    }

    private long knownNames(String kindOfName, @Nullable Predicate<String> known) {
        Naming way = Objects.requireNonNull(kinds.get(kindOfName));
        return known == null
                ? 0
                : heading.data().stream()
                        .flatMap(each -> Stream.of(way.of(each, 0), way.of(each, 1)))
                        .filter(known)
                        .count();
    }

    @Override
    final void checkWidth() {
        if (row.written() < columnsNeeded || (!labels.isEmpty() && row.width() > labels.width)) {
            throw errorInRow("expected " + database + "'s " + Math.max(labels.width, columnsNeeded)
                    + " columns, but found " + row.written());
        }
    }

    @Override
    void readEnds() {
        source = number(naming.of(row, 0));
        target = number(naming.of(row, 1));
    }

    @Override
    final int scoreColumn(@Nullable String weight) {
        return score;
    }

    @Override
    public final boolean hasKindsOfName() {
        return true;
    }

    @Override
    public final ColumnLabels labels() {
        return labels;
    }

    @Override
    public final boolean holdsProteins(int column) {
        return false;
    }

    @Override
    public int[] numericColumns() {
        return score != NO_COLUMN && Heading.isNumeric(heading.data(), score) ? new int[] {score} : new int[0];
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        remarks.addFirst(database + " format, named by " + kind);
        return remarks;
    }
}
