package trihop.io.pairs;

import java.util.List;
import trihop.engine.network.NetworkBuilder;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.TextTable;

/** A square matrix in Matrix Market's coordinate form. Its proteins are named by their rows, from 1. */
final class MatrixMarketRows extends TableRows {
    private static final int VALUE = 2;

    private long size = -1;
    private long entries;
    private long entriesRead;

    /** The table must be split at blanks. */
    MatrixMarketRows(TextTable table) {
        super(table, new Heading(0, null, table.sample()));
        if (table.sample().isEmpty() || table.sample().getFirst().cells().contains("array")) {
            throw error("only Matrix Market's coordinate form is read, with an entry on each line");
        }
    }

    static boolean isBanner(String line) {
        return line.startsWith("%") && ColumnLabels.plain(line).startsWith("matrixmarket");
    }

    @Override
    boolean advance() {
        while (super.advance()) {
            if (row.cell(0).startsWith("%")) {
                continue;
            }
            if (size < 0) {
                readSize();
            } else if (++entriesRead > entries) {
                throw errorInRow("there are more entries than the " + entries + " announced");
            } else if (row.width() <= VALUE || Cells.number(row.cell(VALUE)) != 0) {
                return true;
            }
        }
        if (entriesRead < entries) {
            throw errorInRow("the file is cut short: it has " + entriesRead + " of " + entries + " entries");
        }
        // Last, so that a wrong size is refused before it costs anything.
        for (long protein = 1; protein <= size; protein++) {
            declared.add(number(Long.toString(protein)));
        }
        return false;
    }

    private void readSize() {
        size = whole(0, 0, NetworkBuilder.MAX_PROTEINS, "the number of rows");
        entries = whole(2, 0, NetworkBuilder.MAX_EDGES, "the number of entries");
        if (Cells.number(row.cell(1)) != (double) size) {
            throw errorInRow("the matrix is not square");
        }
    }

    @Override
    void readEnds() {
        source = number(Long.toString(whole(0, 1, size, "a row")));
        target = number(Long.toString(whole(1, 1, size, "a column")));
    }

    private long whole(int column, long least, long most, String noun) {
        double number = Cells.number(row.cell(column));
        if (number != Math.rint(number) || number < (double) least || number > (double) most) {
            throw errorInRow(noun + " must be a whole number from " + least + " to " + most + ", not "
                    + Cells.quote(row.cell(column)));
        }
        return (long) number;
    }

    @Override
    void checkWidth() {}

    @Override
    public ColumnLabels labels() {
        return new ColumnLabels(file, List.of("row", "column", "value"), 3);
    }

    @Override
    public boolean holdsProteins(int column) {
        return column < VALUE;
    }

    @Override
    public int[] numericColumns() {
        return heading.data().getFirst().cells().contains("pattern") ? new int[0] : new int[] {VALUE};
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = super.remarks();
        remarks.addFirst("Matrix Market format");
        return remarks;
    }
}
