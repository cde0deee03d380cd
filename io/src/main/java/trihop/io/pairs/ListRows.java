package trihop.io.pairs;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.CellNumbers;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.Header;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** A plain edge list. */
final class ListRows extends TableRows {
    private final PairLayout layout;
    private final boolean headerGuessed;

    /** As Cytoscape and SIF label the kind of an edge. */
    private final int typeColumn;

    /** Not so in a toy network that calls its proteins gene1, gene2 and gene3. */
    private final boolean labelsAreNoNames;

    private int laterHeaders;
    private final CellNumbers numbers = new CellNumbers(cell -> number(Cells.unguard(cell)));

    ListRows(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        if (known != null && table.sample().isEmpty()) {
            throw table.error("there are no rows in it");
        }
        PairLayout found = new PairLayout(table, options, known);
        this(table, found, options.header() == Header.AUTO);
    }

    private ListRows(TextTable table, PairLayout layout, boolean headerGuessed) {
        super(table, layout.heading);
        this.layout = layout;
        this.headerGuessed = headerGuessed;
        typeColumn = layout.labels.find("interaction").orElse(NO_COLUMN);
        boolean toy = false;
        for (Row each : heading.data()) {
            toy |= new ColumnName(each.cell(layout.second)).namesProteins()
                    && !ColumnName.labelPair(each, layout.first, layout.second);
        }
        labelsAreNoNames = !toy;
    }

    @Override
    boolean advance() {
        while (super.advance()) {
            if (!labelsAreNoNames
                    || row.line() == heading.data().getFirst().line()
                    || !ColumnName.labelPair(row, layout.first, layout.second)) {
                return true;
            }
            laterHeaders++;
        }
        return false;
    }

    @Override
    @Nullable
    Omission omission() {
        return typeColumn == NO_COLUMN ? null : Omission.ofType(row.cell(typeColumn));
    }

    @Override
    void checkWidth() {
        if (row.written() <= Math.max(layout.first, layout.second)) {
            throw errorInRow("expected two proteins, but found only " + Cells.quote(String.join(" ", row.cells())));
        }
        if (row.width() > layout.width) {
            throw errorInRow("expected " + layout.width + " columns, but found " + row.width());
        }
    }

    @Override
    void readEnds() {
        source = numbers.of(row, layout.first);
        target = numbers.of(row, layout.second);
    }

    @Override
    public ColumnLabels labels() {
        return layout.labels;
    }

    @Override
    public boolean holdsProteins(int column) {
        return column == layout.first || column == layout.second;
    }

    @Override
    public int[] numericColumns() {
        return IntStream.range(0, layout.width)
                .filter(column -> !holdsProteins(column) && Heading.isNumeric(heading.data(), column))
                .filter(column -> column > layout.first || !layout.labels.isIndex(column))
                .toArray();
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        Row header = heading.header();
        if (header != null) {
            remarks.add(
                    heading.titleRows() > 0 ? 1 : 0,
                    "line " + header.line() + " is the header, with "
                            + layout.labels.both(layout.first, layout.second));
        }
        if (laterHeaders > 0) {
            remarks.add("skipped " + Counts.of(laterHeaders, "later header"));
        }
        return remarks;
    }

    @Override
    public Optional<Row> doubtfulFirstRow() {
        return headerGuessed && heading.header() == null
                ? heading.data().stream().findFirst()
                : Optional.empty();
    }
}
