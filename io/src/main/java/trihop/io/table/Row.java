package trihop.io.table;

import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A line of a table, with its cells trimmed. They lie end to end in one array, so that reading makes no strings. */
public final class Row {
    private char[] chars = new char[128];
    private int[] bounds = new int[8];
    private long line;
    private int written;
    private int width;

    public void start(long number) {
        line = number;
        written = 0;
        width = 0;
    }

    public void add(char[] text, int from, int to) {
        while (from < to && isPadding(text[from])) {
            from++;
        }
        while (from < to && isPadding(text[to - 1])) {
            to--;
        }
        int end = bounds[written] + to - from;
        if (end > chars.length || written + 2 > bounds.length) {
            chars = CharArrays.grow(chars, end);
            bounds = IntArrays.grow(bounds, written + 2);
        }
        System.arraycopy(text, from, chars, bounds[written], to - from);
        bounds[++written] = end;
        if (from < to) {
            width = written;
        }
    }

    /** For {@code "A", "B"}, where the space hides the second pair of quotes from a strict parser. */
    public void unquoteLastCell() {
        int from = bounds[written - 1];
        int to = bounds[written];
        if (to - from > 2 && chars[from] == '"' && chars[to - 1] == '"') {
            System.arraycopy(chars, from + 1, chars, from, to - from - 2);
            bounds[written] -= 2;
        }
    }

    public Row copy() {
        return copyFrom(0);
    }

    Row copyFrom(int firstColumn) {
        Row copy = new Row();
        copy.start(line);
        for (int column = firstColumn; column < written; column++) {
            copy.add(chars, from(column), to(column));
        }
        return copy;
    }

    public long line() {
        return line;
    }

    /** How many cells the line has as written. */
    public int written() {
        return written;
    }

    /** How many it has without the empty ones at its end. */
    public int width() {
        return width;
    }

    /** Empty beyond the row's end. */
    public String cell(int column) {
        return column < width ? new String(chars, from(column), to(column) - from(column)) : "";
    }

    public List<String> cells() {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < width; column++) {
            cells.add(cell(column));
        }
        return cells;
    }

    /** The characters in all its cells. */
    int length() {
        return bounds[written];
    }

    char[] chars() {
        return chars;
    }

    public int from(int column) {
        return bounds[column];
    }

    public int to(int column) {
        return bounds[column + 1];
    }

    public boolean sameCells(Row other) {
        return width == other.width
                && bounds[width] == other.bounds[width]
                && Arrays.equals(bounds, 0, width, other.bounds, 0, width)
                && Arrays.equals(chars, 0, bounds[width], other.chars, 0, bounds[width]);
    }

    // Text pasted from a page brings no-break and zero-width spaces; joined files bring byte-order marks.
    private static boolean isPadding(char c) {
        return c <= ' ' ? c == ' ' || c == '\t' : c >= '\u00a0' && (c == '\u00a0' || c == '\u200b' || c == '\ufeff');
    }
}
