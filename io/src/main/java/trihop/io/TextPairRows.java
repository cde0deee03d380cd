package trihop.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The pairs of a delimited text file. */
final class TextPairRows extends PairRows {
    private final TextTable table;
    private final PairLayout layout;
    private final boolean headerGuessed;
    private final CellNumbers numbers = new CellNumbers(this::register);
    private final List<NumberCells> numberCells = new ArrayList<>();
    private final @Nullable Row header;
    private final long firstDataLine;
    private Row row = new Row();

    TextPairRows(TextTable table, TableOptions options, @Nullable Labels known) {
        super(table.file());
        this.table = table;
        if (known != null && table.sample().isEmpty()) {
            throw table.error("there are no rows in it");
        }
        layout = new PairLayout(table, options, known);
        headerGuessed = options.header() == TableOptions.Header.AUTO;
        header = layout.heading.header();
        List<Row> data = layout.heading.data();
        firstDataLine = data.isEmpty() ? Long.MAX_VALUE : data.getFirst().line();
    }

    @Override
    boolean advance() {
        for (Row next; (next = table.next()) != null; ) {
            // Joined files repeat their header.
            if (next.line() >= firstDataLine && (header == null || !next.sameCells(header))) {
                row = next;
                if (row.width() != layout.width) {
                    checkWidth();
                }
                source = numbers.of(row, layout.first);
                target = numbers.of(row, layout.second);
                return true;
            }
        }
        numberCells.forEach(NumberCells::finish);
        return false;
    }

    @Override
    ColumnLabels labels() {
        return layout.labels;
    }

    @Override
    boolean holdsProteins(int column) {
        return column == layout.first || column == layout.second;
    }

    @Override
    int[] numericColumns() {
        return IntStream.range(0, layout.width)
                .filter(column -> !holdsProteins(column) && Heading.isNumeric(layout.heading.data(), column))
                .filter(column -> column > layout.first || !layout.labels.isIndex(column))
                .toArray();
    }

    @Override
    DoubleSupplier numbers(int column, String noun) {
        NumberCells cells = new NumberCells(table, noun);
        numberCells.add(cells);
        return () -> cells.readOrNaN(row, column);
    }

    @Override
    RefusedException errorInRow(String problem) {
        return table.error(row, problem);
    }

    @Override
    List<String> remarks() {
        List<String> remarks = super.remarks();
        if (header != null) {
            remarks.addFirst("line " + header.line() + " is the header");
        }
        if (layout.heading.titleRows() > 0) {
            remarks.addFirst("skipped " + Counts.of(layout.heading.titleRows(), "title row"));
        }
        return remarks;
    }

    @Override
    Optional<Row> doubtfulFirstRow() {
        return headerGuessed && header == null ? layout.heading.data().stream().findFirst() : Optional.empty();
    }

    @Override
    public void close() {
        table.close();
    }

    private void checkWidth() {
        if (row.written() <= Math.max(layout.first, layout.second)) {
            throw errorInRow("expected two proteins, but found only " + Cells.quote(String.join(" ", row.cells())));
        }
        if (row.width() > layout.width) {
            throw errorInRow("expected " + layout.width + " columns, but found " + row.width());
        }
    }

    private int register(Row where, String cell) {
        if (Cells.isMissing(cell)) {
            return MISSING;
        }
        names.add(table.name(where, cell));
        return names.size() - 1;
    }
}
