package trihop.io.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** A table whose cells have types. It is its own current row, and makes text of a cell only when asked. */
abstract class BinaryRows extends Row implements RowSource {
    private static final double MAX_WHOLE = 1e15;

    final String file;
    private List<String> labels = List.of();
    private long rowNumber;

    BinaryRows(Path path) {
        file = Input.name(path);
    }

    final void label(List<String> columns) {
        if (columns.size() > RowParser.MAX_COLUMNS) {
            throw new RefusedException(file + ": it has more than " + RowParser.MAX_COLUMNS + " columns");
        }
        labels = columns;
    }

    abstract boolean advance() throws IOException;

    abstract @Nullable Object value(int column);

    /** Puts a failure of the format's library into users' words. */
    abstract RefusedException unreadable(Exception cause);

    @Override
    public final @Nullable Row next() {
        try {
            rowNumber++;
            return advance() ? this : null;
        } catch (IOException | RuntimeException e) {
            throw unreadable(e);
        }
    }

    @Override
    public final String cell(int column) {
        try {
            Object value = column < labels.size() ? value(column) : null;
            return value instanceof Float || value instanceof Double
                    ? text(((Number) value).doubleValue())
                    : Objects.toString(value, "").strip();
        } catch (RuntimeException e) {
            throw unreadable(e);
        }
    }

    /** A gap makes pandas store integer names as floats. */
    private static String text(double number) {
        return number == Math.rint(number) && Math.abs(number) < MAX_WHOLE
                ? Long.toString((long) number)
                : Double.toString(number);
    }

    @Override
    public final Row header() {
        return Row.of(0, labels);
    }

    @Override
    public final String unit() {
        return "row";
    }

    @Override
    public final long line() {
        return rowNumber;
    }

    @Override
    public final int written() {
        return labels.size();
    }

    @Override
    public final int width() {
        return labels.size();
    }
}
