package trihop.io.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import trihop.engine.RefusedException;

/** Finds the character that separates a file's cells. */
final class Separators {
    /** The earlier wins a draw, because a later one is likelier to be part of a name or a number. */
    private static final char[] CANDIDATES = {'\t', ';', ',', '|', ' '};

    private Separators() {}

    /** The candidate that splits the most of the first rows, unless another alone makes a table of them. */
    static Syntax choose(byte[] start) {
        String text = new String(start, ISO_8859_1);
        List<Split> splits = new ArrayList<>();
        Split best = new Split(CANDIDATES[0], List.of());
        for (char candidate : CANDIDATES) {
            if (text.indexOf(candidate) >= 0) {
                splits.add(Split.of(start, candidate));
                // Titles and stray rows have spaces too, so a space must win clearly.
                if (splits.getLast().rowsSplit() > (candidate == ' ' ? 2 : 1) * best.rowsSplit()) {
                    best = splits.getLast();
                }
            }
        }
        boolean settled = best.rowsSplit() > 0 && (best.separator == '\t' || best.isTable());
        for (Split split : settled ? List.<Split>of() : splits) {
            if (split.isTable() && (split.separator != ' ' || !best.splitsFirstRow())) {
                return syntax(split.separator);
            }
        }
        return syntax(best.separator);
    }

    private static Syntax syntax(char separator) {
        return new Syntax(separator, true, '#');
    }

    /** A file's first rows, as one candidate splits them. */
    private record Split(char separator, List<Row> rows) {
        static Split of(byte[] start, char separator) {
            List<Row> rows = new ArrayList<>();
            try {
                RowParser parser = RowParser.ofStart(start, syntax(separator));
                for (Row row; rows.size() < RowReader.SAMPLE_ROWS && (row = parser.next()) != null; ) {
                    rows.add(row.copy());
                }
                return new Split(separator, rows);
            } catch (RefusedException misfit) {
                return new Split(separator, rows);
            }
        }

        int rowsSplit() {
            int split = 0;
            for (Row row : rows) {
                split += row.written() > 1 && !splitsOnlyACell(row, separator) ? 1 : 0;
            }
            return split;
        }

        boolean splitsFirstRow() {
            return !rows.isEmpty() && rows.getFirst().written() > 1;
        }

        /** Whether several rows all have the same number of cells. R puts no label above its row numbers. */
        boolean isTable() {
            if (rows.size() < 3 || !splitsFirstRow()) {
                return false;
            }
            int width = rows.get(1).written();
            boolean same = rows.getFirst().written() == width
                    || (rows.getFirst().written() == width - 1
                            && rows.get(1).cell(0).equals("1"));
            for (Row row : rows.subList(1, rows.size())) {
                same &= row.written() == width && !row.cell(0).endsWith(",");
            }
            return same;
        }
    }

    /** As the comma does in {@code A B 0,5} and {@code A;B;0,5}, and the semicolon in {@code A,B,Y2H;MS}. */
    private static boolean splitsOnlyACell(Row row, char separator) {
        String first = row.cell(0);
        if (separator == '\t' || separator == ' ') {
            return false;
        }
        boolean threeWords = first.indexOf(' ') != first.lastIndexOf(' ');
        boolean numbersFollow = row.width() > 2 && !Cells.isWord(row.cell(row.width() - 1));
        return (threeWords && !numbersFollow && (!row.cell(1).contains(" ") || first.contains("{")))
                || (separator == ','
                        ? first.contains(";") && !(numbersFollow && Cells.isNumber(row.cell(1)))
                        : first.contains(",")
                                || (row.width() == 2
                                        && row.cell(1).indexOf(',')
                                                != row.cell(1).lastIndexOf(',')));
    }
}
