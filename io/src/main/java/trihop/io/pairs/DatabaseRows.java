package trihop.io.pairs;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trihop.io.names.Mentions;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.InputTable;
import trihop.io.table.OptionAdvice;
import trihop.io.table.Row;
import trihop.io.table.RowReader;

/** A known format's table, which names each protein in several ways. A subclass offers these, and then calls {@link #choose}. */
abstract class DatabaseRows extends TableRows {
    final ColumnLabels labels;
    final Interactors interactors = new Interactors(this::checked);

    /** The column of the database's own score. */
    int score = NO_COLUMN;

    private final String database;
    private boolean kindIsGiven;
    private int columnsNeeded;

    DatabaseRows(String database, RowReader rows, Heading heading) {
        super(new InputTable(rows, heading), null);
        this.database = database;
        labels = table.labels;
    }

    /** 1 if a data frame has put its row numbers before a format whose columns have fixed places, and otherwise 0. */
    static int indexWidth(RowReader rows) {
        List<Row> sample = rows.sample();
        return !sample.isEmpty()
                        && Cells.isNumber(sample.getLast().cell(0))
                        && !Cells.isNumber(sample.getLast().cell(1))
                ? 1
                : 0;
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

    /** The cells under two labels, if both exist. */
    final @Nullable Naming under(String first, String second) {
        return Naming.cells(column(first), column(second));
    }

    final void offer(String kind, @Nullable Naming naming) {
        interactors.offer(kind, naming, kind.equals("symbol"));
    }

    /** Takes the user's columns or kind of name, if there is one. */
    final void choose(TableOptions options) {
        String kind = options.id() == null ? null : options.id().toLowerCase(Locale.ROOT);
        if (!options.columns().isEmpty()) {
            int[] ends = labels.chooseTwo(options.columns());
            kind = "columns " + String.join(",", options.columns());
            offer(kind, Naming.cells(need(ends[0]), need(ends[1])));
        }
        if (interactors.kinds().isEmpty()) {
            throw OptionAdvice.add(
                    columns.refusal("it lacks the columns in which " + database + " names the proteins", ""),
                    "name them with --columns A,B");
        }
        if (kind != null) {
            if (!interactors.kinds().contains(kind)) {
                throw table.error("--id takes " + String.join(", ", interactors.kinds()) + " for this " + database
                        + " file, not " + Cells.quote(kind));
            }
            interactors.prefer(kind);
            kindIsGiven = true;
        }
    }

    @Override
    public List<Mentions> mentions() {
        return kindIsGiven ? List.of(allMentions().getFirst()) : allMentions();
    }

    @Override
    public final List<Mentions> allMentions() {
        return interactors.mentions();
    }

    @Override
    public final boolean hasSpecies() {
        return interactors.hasSpecies(mentions().getFirst().kind());
    }

    @Override
    public final boolean mayLackNames() {
        return true;
    }

    @Override
    void checkWidth() {
        if (row.written() < columnsNeeded || (!labels.isEmpty() && row.width() > labels.width)) {
            throw errorInRow("expected " + database + "'s " + Math.max(labels.width, columnsNeeded)
                    + " columns, but found " + row.written());
        }
    }

    @Override
    void readEnds() {
        source = interactors.number(row, 0);
        target = interactors.number(row, 1);
    }

    @Override
    public OptionalInt scoreColumn() {
        return score == NO_COLUMN ? OptionalInt.empty() : OptionalInt.of(score);
    }

    @Override
    final OptionalInt filteredColumn(@Nullable String weight) {
        return scoreColumn();
    }

    @Override
    public final boolean hasKindsOfName() {
        return true;
    }

    @Override
    public final boolean holdsProteins(int column) {
        return false;
    }

    @Override
    final String layout(String kindOfName) {
        return database + " format, named by " + kindOfName;
    }
}
