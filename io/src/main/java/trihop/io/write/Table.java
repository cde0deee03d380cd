package trihop.io.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;

/** A small table: first its columns, then its rows. A null or NaN cell is missing. */
public final class Table {
    private enum Type {
        TEXT,
        INTEGER,
        DECIMAL
    }

    private final List<String> labels = new ArrayList<>();
    private final List<Type> types = new ArrayList<>();
    private final List<@Nullable Object[]> rows = new ArrayList<>();

    public Table text(String... names) {
        return columns(Type.TEXT, names);
    }

    public Table integers(String... names) {
        return columns(Type.INTEGER, names);
    }

    public Table decimals(String... names) {
        return columns(Type.DECIMAL, names);
    }

    public void add(@Nullable Object... cells) {
        if (cells.length != labels.size()) {
            throw new IllegalArgumentException("a row needs a cell for each column");
        }
        @Nullable Object[] row = new Object[cells.length];
        for (int column = 0; column < row.length; column++) {
            row[column] =
                    cells[column] instanceof Number number && Double.isNaN(number.doubleValue()) ? null : cells[column];
        }
        rows.add(row);
    }

    byte[] delimited(char separator) {
        StringBuilder text = new StringBuilder(String.join(String.valueOf(separator), labels)).append('\n');
        for (@Nullable Object[] row : rows) {
            for (int column = 0; column < row.length; column++) {
                String cell = Objects.toString(row[column], "");
                text.append(types.get(column) == Type.TEXT ? Cells.written(cell, separator) : cell)
                        .append(column + 1 < row.length ? separator : '\n');
            }
        }
        return text.toString().getBytes(UTF_8);
    }

    void writeJson(JsonRows out) throws IOException {
        out.write(JsonRows.encode(labels, rows.size(), row -> Arrays.asList(rows.get(row))));
        out.finish();
    }

    void writeArrow(ArrowIpc.Target target) throws IOException {
        List<Field> fields = new ArrayList<>();
        List<ArrowColumn> body = new ArrayList<>();
        for (int column = 0; column < labels.size(); column++) {
            Type type = types.get(column);
            fields.add(Field.nullable(
                    labels.get(column),
                    type == Type.TEXT
                            ? ArrowType.Utf8.INSTANCE
                            : type == Type.INTEGER
                                    ? new ArrowType.Int(Long.SIZE, true)
                                    : new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE)));
            body.add(arrowColumn(column));
        }
        ArrowIpc file = new ArrowIpc(target, fields);
        file.writeBatch(rows.size(), body);
        file.finish();
    }

    private ArrowColumn arrowColumn(int column) {
        BitSet nulls = new BitSet();
        ColumnBuffer numbers = new ColumnBuffer();
        for (int row = 0; row < rows.size(); row++) {
            Object cell = rows.get(row)[column];
            nulls.set(row, cell == null);
            Number number = cell instanceof Number given ? given : 0;
            numbers.addLong(
                    types.get(column) == Type.INTEGER
                            ? number.longValue()
                            : Double.doubleToLongBits(number.doubleValue()));
        }
        return new ArrowColumn(
                types.get(column) == Type.TEXT
                        ? ColumnBuffer.textColumn(rows.size(), row -> Objects.toString(rows.get(row)[column], ""))
                        : List.of(numbers),
                nulls);
    }

    private Table columns(Type type, String... names) {
        labels.addAll(List.of(names));
        types.addAll(Collections.nCopies(names.length, type));
        return this;
    }
}
