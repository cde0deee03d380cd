package trihop.io.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import trihop.io.table.Counts;
import trihop.io.table.Heading;
import trihop.io.table.NumberCells;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** Pairs that stand one to a row in a text table. */
abstract class TableRows extends PairRows {
    final TextTable table;
    final Heading heading;
    Row row = new Row();
    private final List<NumberCells> numberCells = new ArrayList<>();
    private final long firstDataLine;

    TableRows(TextTable table, Heading heading) {
        super(table.file());
        this.table = table;
        this.heading = heading;
        firstDataLine = heading.data().isEmpty()
                ? Long.MAX_VALUE
                : heading.data().getFirst().line();
    }

    @Override
    boolean advance() {
        Row header = heading.header();
        for (Row next; (next = table.next()) != null; ) {
            // Joined files repeat their header.
            if (next.line() >= firstDataLine && (header == null || !next.sameCells(header))) {
                row = next;
                checkWidth();
                return true;
            }
        }
        numberCells.forEach(NumberCells::finish);
        return false;
    }

    abstract void checkWidth();

    @Override
    public DoubleSupplier numbers(int column, String noun) {
        NumberCells cells = new NumberCells(table, noun);
        numberCells.add(cells);
        return () -> cells.readOrNaN(row, column);
    }

    @Override
    final long line() {
        return row.line();
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        if (heading.titleRows() > 0) {
            remarks.addFirst("skipped " + Counts.of(heading.titleRows(), "title row"));
        }
        return remarks;
    }

    @Override
    public final void close() {
        table.close();
    }
}
