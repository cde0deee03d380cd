package trihop.io.pairs;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trihop.engine.sweep.Workers;
import trihop.io.names.Mentions;
import trihop.io.names.Resolver;
import trihop.io.table.CellNumbers;
import trihop.io.table.Cells;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.Header;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;
import trihop.io.table.Role;
import trihop.io.table.Row;

/** A plain edge list. */
final class ListRows extends TableRows {
    private final InputFile file;
    private final Workers workers;
    private final int first;
    private final int second;
    private final boolean headerGuessed;
    private final boolean onlyPositives;
    private final CellNumbers numbers = new CellNumbers(this::numberOfCell);

    /** If the table gives each end's species. */
    private final int @Nullable [] speciesColumns;

    private final Interactors interactors = new Interactors(this::checked);

    /** Not so in a toy network that calls its proteins gene1, gene2 and gene3. */
    private final boolean labelsAreNoNames;

    private @Nullable Outcomes outcomes;
    private List<ApMsScores> apMsScores = List.of();
    private int laterHeaders;
    private boolean begun;
    private @Nullable ListScan scan;

    /** @param onlyPositives whether negatives, and types that are not physical, are left out by default */
    ListRows(
            InputFile file,
            InputTable table,
            TableOptions options,
            @Nullable Resolver network,
            boolean onlyPositives,
            Workers workers) {
        super(table, network);
        this.file = file;
        this.workers = workers;
        this.onlyPositives = onlyPositives;
        headerGuessed = options.header() == Header.AUTO;
        int[] ends = columns.pair(options.columns());
        first = ends[0];
        second = ends[1];
        speciesColumns = columns.speciesOfPair().orElse(null);
        if (speciesColumns != null) {
            interactors.offer("", Naming.cells(first, second), true);
            interactors.setSpecies(Naming.cells(speciesColumns[0], speciesColumns[1]));
        }
        boolean toy = false;
        for (Row each : table.sample.rows()) {
            ColumnName name = new ColumnName(each.cell(second));
            toy |= name.namesProteins() && !name.mayBeGene() && !table.labelsPair(each, first, second);
        }
        labelsAreNoNames = !toy;
        for (int column : onlyPositives ? columns.all(Role.TYPE) : List.<Integer>of()) {
            leaveOutBy(column, Omission::ofType);
        }
    }

    @Override
    public List<String> filter(RowFilter filter, @Nullable String weight) {
        List<String> unused = super.filter(filter, weight);
        if (onlyPositives && !filter.keepAll() && table.labels.width > 2) {
            if (weight == null && filter.minScore().isEmpty() && filter.where().isEmpty()) {
                apMsScores = ApMsScores.of(table);
                apMsScores.forEach(this::leaveOut);
            }
            int weights = weight == null ? NO_COLUMN : weightColumn(weight);
            Outcomes found = new Outcomes(
                    this, column -> holdsProteins(column) || column == weights || sieve.readsScoresFrom(column));
            leaveOut(found);
            outcomes = found;
        }

        return unused;
    }

    private int numberOfCell(String cell) {
        return number(Cells.unguard(cell));
    }

    @Override
    int advanceMany(int[] ends) {
        if (!begun && table.labels.width == 2 && first == 0 && second == 1 && leavesOutNothing()) {
            scan = ListScan.of(file, table, this::numberOfCell, workers);
        }
        begun = true;
        return scan == null ? 0 : scan.take(ends);
    }

    @Override
    @Nullable
    Row nextRow() {
        begun = true;
        return scan == null ? table.next() : scan.next();
    }

    @Override
    boolean advance() {
        while (super.advance()) {
            if (!labelsAreNoNames
                    || !table.labelsPair(row, first, second)
                    || row.line() == table.sample.rows().getFirst().line()) {
                return true;
            }
            laterHeaders++;
        }
        for (ApMsScores scores : apMsScores) {
            scores.refuseIfUnfiltered();
        }
        return false;
    }

    @Override
    void checkWidth() {
        if (row.written() <= Math.max(first, second)) {
            throw errorInRow("expected two proteins, but found only " + Cells.quote(String.join(" ", row.cells())));
        }
        if (row.width() > Math.max(2, table.labels.width)) {
            throw errorInRow("expected " + Math.max(2, table.labels.width) + " columns, but found " + row.width());
        }
    }

    @Override
    void readEnds() {
        source = speciesColumns == null ? row.identify(first, numbers) : interactors.number(row, 0);
        target = speciesColumns == null ? row.identify(second, numbers) : interactors.number(row, 1);
    }

    @Override
    public List<Mentions> mentions() {
        return speciesColumns == null ? super.mentions() : interactors.mentions();
    }

    @Override
    public boolean hasSpecies() {
        return speciesColumns != null;
    }

    @Override
    @Nullable
    IntFunction<List<String>> taxa() {
        int[] species = speciesColumns;
        return species == null ? null : end -> List.of(row.cell(species[end]));
    }

    @Override
    public boolean holdsProteins(int column) {
        return column == first || column == second;
    }

    @Override
    String layout(String kindOfName) {
        Row header = table.heading.header();
        return header == null
                ? ""
                : (table.hasHeaderLine()
                                ? "line " + header.line() + " is the header, with the proteins"
                                : "the proteins are")
                        + " under " + table.labels.describe(first) + " and " + table.labels.describe(second);
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        if (laterHeaders > 0) {
            remarks.add("skipped " + Counts.of(laterHeaders, "later header"));
        }
        return remarks;
    }

    @Override
    public List<String> doubts() {
        List<String> doubts = super.doubts();
        if (outcomes != null) {
            outcomes.doubt().ifPresent(doubts::add);
        }
        return doubts;
    }

    @Override
    public List<String> doubtfulFirstRow() {
        return headerGuessed && table.labels.isEmpty() && table.sample.size() > 0 && !table.startsLikeData()
                ? List.of(
                        table.sample.rows().getFirst().cell(first),
                        table.sample.rows().getFirst().cell(second))
                : List.of();
    }

    @Override
    public List<String> doubtfulHeader() {
        return headerGuessed && table.hasHeaderLine()
                ? List.of(table.labels.of(first), table.labels.of(second))
                : List.of();
    }
}
