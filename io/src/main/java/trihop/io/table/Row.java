package trihop.io.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A row of a table, with its cells trimmed. */
public abstract class Row {
    public static Row of(long line, List<String> cells) {
        TextRow row = new TextRow();
        row.start(line);
        cells.forEach(cell -> row.add(cell.toCharArray(), 0, cell.length()));
        return row;
    }

    /** Its line in a text file, or its number in a binary one. */
    public abstract long line();

    /** How many cells it has as written. */
    public abstract int written();

    /** How many it has without the empty ones at its end. */
    public abstract int width();

    /** Empty beyond the row's end. */
    public abstract String cell(int column);

    /** The cell's value if that is known without parsing text, and otherwise NaN. */
    abstract double storedNumber(int column);

    /** The number that a cell's text has been given. A subclass may find it without making a string. */
    public int identify(int column, CellNumbers numbers) {
        return numbers.of(cell(column));
    }

    /** The same for several cells together. */
    public int identify(int[] columns, CellNumbers numbers) {
        return numbers.of(IntStream.of(columns).mapToObj(this::cell).collect(Collectors.joining("\t")));
    }

    public final List<String> cells() {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < width(); column++) {
            cells.add(cell(column));
        }
        return cells;
    }

    /** A row that stays valid when its source moves on. */
    public final Row copy() {
        List<String> cells = cells();
        cells.addAll(Collections.nCopies(written() - width(), ""));
        return of(line(), cells);
    }
}
