package trihop.io.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import trihop.engine.RefusedException;

/** Finds the character that separates a file's cells. */
final class Separators {
    /** The earlier wins a draw, because a later one is likelier to be part of a name or a number. */
    private static final char[] CANDIDATES = {'\t', ';', ',', '|', ' '};

    private Separators() {}

    /** The candidate that splits the most of the first rows. */
    static Syntax choose(byte[] start) {
        char best = CANDIDATES[0];
        int bestRows = 0;
        String text = new String(start, ISO_8859_1);
        for (char candidate : CANDIDATES) {
            int rows = text.indexOf(candidate) >= 0 ? rowsSplit(start, candidate) : 0;
            // Titles and stray rows have spaces too, so a space must win clearly.
            if (rows > (candidate == ' ' ? 2 * bestRows : bestRows)) {
                best = candidate;
                bestRows = rows;
            }
        }
        return new Syntax(best, true, '#');
    }

    private static int rowsSplit(byte[] start, char separator) {
        int split = 0;
        try {
            RowParser parser = RowParser.ofStart(start, new Syntax(separator, true, '#'));
            Row row;
            for (int seen = 0; seen < RowReader.SAMPLE_ROWS && (row = parser.next()) != null; seen++) {
                split += row.written() > 1 && !splitsOnlyACell(row, separator) ? 1 : 0;
            }
            return split;
        } catch (RefusedException misfit) {
            return split;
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
