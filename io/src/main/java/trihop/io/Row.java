package trihop.io;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.Arrays;
import java.util.List;

/** A line of a table: its cells trimmed, and the empty ones at its end dropped. */
final class Row {
    final long line;

    /** How many cells the line has as written, counting empty ones at the end. */
    final int written;

    private final String[] cells;

    private Row(long line, int written, String[] cells) {
        this.line = line;
        this.written = written;
        this.cells = cells;
    }

    /** With spaces as the separator, a run of them is one. */
    static Row of(CsvRecord record, char separator) {
        String[] cells = new String[record.getFieldCount()];
        int count = 0;
        int width = 0;
        for (int i = 0; i < cells.length; i++) {
            String cell = trim(record.getField(i));
            if (!cell.isEmpty() || separator != ' ') {
                cells[count++] = cell;
                width = cell.isEmpty() ? width : count;
            }
        }
        return new Row(
                record.getStartingLineNumber(), count, width == cells.length ? cells : Arrays.copyOf(cells, width));
    }

    /** The header that a comment such as {@code #source target} would be. */
    static Row ofComment(CsvRecord record, char separator) {
        String[] cells = trim(record.getField(0)).split(separator == ' ' ? " +" : "\\" + separator, 0);
        Arrays.setAll(cells, i -> trim(cells[i]));
        return new Row(record.getStartingLineNumber(), cells.length, cells);
    }

    int width() {
        return cells.length;
    }

    /** Empty beyond the row's end. */
    String cell(int column) {
        return column < cells.length ? cells[column] : "";
    }

    List<String> cells() {
        return List.of(cells);
    }

    boolean sameCells(Row other) {
        return Arrays.equals(cells, other.cells);
    }

    private static String trim(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isPadding(cell.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    // Text pasted from a page brings no-break and zero-width spaces; joined files bring byte-order marks.
    private static boolean isPadding(char c) {
        return c <= ' ' ? c == ' ' || c == '\t' : c == '\u00a0' || c == '\u200b' || c == '\ufeff';
    }
}
