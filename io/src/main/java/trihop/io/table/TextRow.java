package trihop.io.table;

import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** A line of a text table. Its cells lie end to end in one array, so that reading makes no strings. */
final class TextRow extends Row {
    private char[] chars = new char[128];
    private int[] bounds = new int[8];
    private long line;
    private int written;
    private int width;

    void start(long number) {
        line = number;
        written = 0;
        width = 0;
    }

    void add(char[] text, int from, int to) {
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
    void unquoteLastCell() {
        int from = bounds[written - 1];
        int to = bounds[written];
        if (to - from > 2 && chars[from] == '"' && chars[to - 1] == '"') {
            System.arraycopy(chars, from + 1, chars, from, to - from - 2);
            bounds[written] -= 2;
        }
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public int written() {
        return written;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public String cell(int column) {
        return column < width ? new String(chars, from(column), to(column) - from(column)) : "";
    }

    /** A matrix is mostly single digits. */
    @Override
    double storedNumber(int column) {
        boolean isDigit = column < width
                && to(column) - from(column) == 1
                && chars[from(column)] >= '0'
                && chars[from(column)] <= '9';
        return isDigit ? chars[from(column)] - '0' : Double.NaN;
    }

    @Override
    public int identify(int column, CellNumbers numbers) {
        return numbers.of(chars, from(column), to(column));
    }

    @Override
    public int identify(int[] columns, CellNumbers numbers) {
        // They are joined in the room behind the last cell.
        int end = length();
        for (int column : columns) {
            int size = column < width ? to(column) - from(column) : 0;
            chars = CharArrays.grow(chars, end + size + 1);
            System.arraycopy(chars, column < width ? from(column) : 0, chars, end, size);
            end += size;
            chars[end++] = '\t';
        }
        return numbers.of(chars, length(), end - 1);
    }

    /** The characters in all its cells. */
    int length() {
        return bounds[written];
    }

    char[] chars() {
        return chars;
    }

    int from(int column) {
        return bounds[column];
    }

    int to(int column) {
        return bounds[column + 1];
    }

    boolean sameCells(TextRow other) {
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
