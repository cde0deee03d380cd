package trihop.io.pairs;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;

/** Rows that were read before their turn, with the numbers that the reader asked for. */
final class HeldRows {
    private record Column(DoubleSupplier cells, DoubleArrayList values) {}

    private final List<Column> columns = new ArrayList<>();
    private final IntArrayList ends = new IntArrayList();
    private final LongArrayList lines = new LongArrayList();
    private boolean serving;
    private int place = -1;

    /** A column that gives the file's current cell, and a held one once those are served. */
    DoubleSupplier column(DoubleSupplier cells) {
        Column column = new Column(cells, new DoubleArrayList());
        columns.add(column);
        return () -> serving ? column.values.getDouble(place) : cells.getAsDouble();
    }

    void add(int source, int target, long line) {
        ends.addInt(source);
        ends.addInt(target);
        lines.addLong(line);
        columns.forEach(column -> column.values.add(column.cells.getAsDouble()));
    }

    void serve() {
        serving = true;
    }

    boolean isServing() {
        return serving;
    }

    boolean next() {
        return ++place < lines.size();
    }

    int end(int end) {
        return ends.getInt(2 * place + end);
    }

    long line() {
        return lines.getLong(Math.clamp(place, 0, lines.size() - 1));
    }
}
