package trihop.io.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Some rows of a table, and what they show about each column's content. */
public record Sample(List<Row> rows) {
    public int size() {
        return rows.size();
    }

    public int count(int column, Predicate<String> kind) {
        int count = 0;
        for (Row row : rows) {
            count += kind.test(row.cell(column)) ? 1 : 0;
        }
        return count;
    }

    /** Whether a column has numbers, and no more words than numbers. */
    public boolean isNumeric(int column) {
        return count(column, Cells::isNumber) > 0 && !isText(column);
    }

    public boolean isText(int column) {
        return count(column, Cells::isWord) > count(column, Cells::isNumber);
    }

    public boolean hasFractions(int column) {
        return 2 * count(column, cell -> Math.abs(Cells.number(cell) % 1) > 0) > rows.size();
    }

    /** Whether nearly all of a column's cells are 0, 1, -1, true or false. */
    boolean hasFlags(int column) {
        return 10
                        * count(
                                column,
                                cell -> Cells.number(cell) == 0
                                        || Math.abs(Cells.number(cell)) == 1
                                        || cell.equalsIgnoreCase("true")
                                        || cell.equalsIgnoreCase("false"))
                >= 9 * rows.size();
    }

    /** Whether a column rises from 0, as it does in a table that is sorted by it. */
    public boolean startsWithZeros(int column) {
        return rows.size() > 1
                && Cells.number(rows.getFirst().cell(column)) == 0
                && IntStream.range(1, rows.size())
                        .allMatch(row -> Cells.number(rows.get(row).cell(column))
                                >= Cells.number(rows.get(row - 1).cell(column)));
    }

    public Set<String> distinct(int column) {
        Set<String> cells = new HashSet<>();
        rows.forEach(row -> cells.add(row.cell(column)));
        return cells;
    }

    /** Whether a column repeats a few values, such as the names of assays. */
    public boolean repeats(int column) {
        return 4 * distinct(column).size() <= rows.size();
    }

    /** Whether a column counts the rows, from 0 or 1. */
    public boolean countsRows(int column) {
        double first =
                rows.isEmpty() ? Double.NaN : Cells.number(rows.getFirst().cell(column));
        for (int row = 0; row < rows.size(); row++) {
            if (Cells.number(rows.get(row).cell(column)) != first + row) {
                return false;
            }
        }
        return first == 0 || first == 1;
    }

    /** Whether a column has each whole number from 0 or 1 up to its largest, and nothing else. */
    boolean numbersGroups(int column) {
        double[] numbers =
                distinct(column).stream().mapToDouble(Cells::number).sorted().toArray();
        return numbers.length > 0
                && (numbers[0] == 0 || numbers[0] == 1)
                && IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == numbers[0] + i);
    }

    /** Whether the first column may be row numbers: rising, or in any order if names follow, as after sorting. */
    boolean startsWithRowNumbers() {
        Set<Double> seen = new HashSet<>();
        boolean rising = true;
        double previous = -1;
        for (Row row : rows) {
            double number = Cells.number(row.cell(0));
            if (number != Math.rint(number) || !seen.add(number)) {
                return false;
            }
            rising &= number > previous;
            previous = number;
        }
        return !rows.isEmpty() && (rising || isText(1));
    }

    /** The last of the rows that have the commonest number of cells. */
    Row typicalRow() {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.forEach(row -> counts.put(row.written(), counts.getOrDefault(row.written(), 0) + 1));
        int most = rows.isEmpty() ? 0 : Collections.max(counts.values());
        for (Row row : rows.reversed()) {
            if (counts.getOrDefault(row.written(), 0) == most) {
                return row;
            }
        }
        return Row.of(0, List.of());
    }

    /** The width of the widest row. */
    public int widest() {
        int widest = 0;
        for (Row row : rows) {
            widest = Math.max(widest, row.width());
        }
        return widest;
    }

    public boolean isRagged() {
        return rows.stream().anyMatch(row -> row.width() != rows.getFirst().width());
    }

    /** Joined files repeat their header. */
    Sample without(Row header) {
        List<String> cells = header.cells();
        List<Row> others = new ArrayList<>();
        for (Row row : rows) {
            if (!row.cell(0).equals(header.cell(0)) || !row.cells().equals(cells)) {
                others.add(row);
            }
        }
        return new Sample(others);
    }

    Sample from(int row) {
        return new Sample(rows.subList(Math.min(row, rows.size()), rows.size()));
    }
}
