package trihop.io.table;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What stands above a table's data.
 *
 * @param titleRows the rows above the header, or above the data if there is none
 * @param data the rest of the table's sample
 */
public record Heading(int titleRows, @Nullable Row header, List<Row> data) {
    private static final int MAX_TITLE_ROWS = 10;

    public static Heading of(TextTable table, Header setting) {
        List<Row> rows = table.sample();
        if (setting == Header.NO || rows.isEmpty()) {
            return new Heading(0, null, rows);
        }
        for (int row = 0; row < Math.min(MAX_TITLE_ROWS, rows.size()); row++) {
            List<Row> below = rows.subList(row + 1, rows.size());
            if (namesColumns(rows.get(row), below)) {
                return new Heading(row, rows.get(row), below);
            }
            if (!mayBeTitle(rows.get(row), rows.getLast())) {
                break;
            }
        }
        int titles = 0;
        while (titles < Math.min(MAX_TITLE_ROWS, rows.size() - 1) && isPlainlyTitle(rows.get(titles), rows.getLast())) {
            titles++;
        }
        Row first = rows.get(titles);
        List<Row> below = rows.subList(titles + 1, rows.size());
        Row comment = table.leadingComment();
        if (comment != null && comment.width() == first.width() && namesColumns(comment, rows)) {
            return new Heading(titles, comment, rows.subList(titles, rows.size()));
        }
        return setting == Header.YES
                        || hasBlankCorner(first, below)
                        || (hasTextAboveNumbers(first, below) && !isLikeData(first, below))
                ? new Heading(titles, first, below)
                : new Heading(titles, null, rows.subList(titles, rows.size()));
    }

    /** For a table whose header is known by its words, and may be a comment. */
    public static Heading at(TextTable table, Predicate<String> isHeader) {
        List<Row> rows = table.sample();
        for (int row = 0; row < rows.size(); row++) {
            if (isHeader.test(String.join("\t", rows.get(row).cells()))) {
                return new Heading(row, rows.get(row), rows.subList(row + 1, rows.size()));
            }
        }
        Row comment = table.sampledComments().stream()
                .filter(row -> isHeader.test(String.join("\t", row.cells())))
                .findFirst()
                .orElse(null);
        if (comment == null) {
            return of(table, Header.AUTO);
        }
        List<Row> data =
                rows.stream().filter(row -> row.line() > comment.line()).toList();
        return new Heading(rows.size() - data.size(), comment, data);
    }

    /** For a table whose data are known by their form. A row of their width just above them is the header, and a column of row numbers is dropped. */
    public static Heading above(TextTable table, Predicate<String> isData) {
        List<Row> rows = table.sample();
        if (!rows.isEmpty()
                && Cells.isNumber(rows.getLast().cell(0))
                && !Cells.isNumber(rows.getLast().cell(1))) {
            table.dropIndexColumn();
        }
        int first = IntStream.range(0, rows.size())
                .filter(row -> isData.test(String.join("\t", rows.get(row).cells())))
                .findFirst()
                .orElse(0);
        if (first > 1 && rows.get(first - 2).width() >= rows.get(first).width()) {
            throw table.error(rows.get(first - 1), "this row is not in the form of those below it");
        }
        Row before = first > 0 ? rows.get(first - 1) : table.leadingComment();
        Row header = before != null
                        && !rows.isEmpty()
                        && before.width() >= rows.get(first).width()
                        && before.written() == rows.get(first).written()
                ? before
                : null;
        return new Heading(first - (first > 0 && header != null ? 1 : 0), header, rows.subList(first, rows.size()));
    }

    private static boolean mayBeTitle(Row row, Row data) {
        return row.width() != data.width()
                || row.cell(1).isEmpty()
                || row.cell(0).contains(" ")
                || row.cell(0).endsWith(":");
    }

    private static boolean isPlainlyTitle(Row row, Row data) {
        boolean sentence = row.cell(0).split(" ", -1).length > 3
                && !data.cell(0).contains(" ")
                && !data.cell(1).contains(" ");
        return row.width() == 1 || sentence || (row.width() > data.width() + 1 && !isLikeData(row, List.of(data)));
    }

    /** As pandas writes above its index. */
    private static boolean hasBlankCorner(Row row, List<Row> below) {
        return row.cell(0).isEmpty() && row.width() > 2 && !below.isEmpty() && count(below, 0, String::isEmpty) == 0;
    }

    /** Whether the row starts with a name that occurs below, or that has the same pattern of letters and digits. */
    private static boolean isLikeData(Row row, List<Row> below) {
        String name = row.cell(0);
        String pattern = pattern(name);
        Predicate<String> alike = cell ->
                cell.equals(name) || (pattern.contains("9") && pattern(cell).equals(pattern));
        return count(below, 0, alike) + count(below, 1, alike) > 0;
    }

    private static String pattern(String name) {
        return name.replaceAll("[A-Z]+", "A").replaceAll("[a-z]+", "a").replaceAll("\\d+", "9");
    }

    /** Toy networks call proteins gene1 and gene2, so the words count only where the rows below lack them. */
    private static boolean namesColumns(Row row, List<Row> below) {
        int named = 0;
        for (int column = 0; column < row.width(); column++) {
            if (new ColumnName(row.cell(column)).namesProteins() && !isLikeColumn(row, column, below)) {
                named++;
            }
        }
        return named >= 2 && (below.isEmpty() || row.width() <= below.getLast().written() + 1);
    }

    private static boolean isLikeColumn(Row row, int column, List<Row> below) {
        int alike = 0;
        for (Row other : below) {
            alike += !other.sameCells(row) && new ColumnName(other.cell(column)).namesProteins() ? 1 : 0;
        }
        return 2 * alike > below.size();
    }

    /** Only from the third column on: names may be numbers and text in one column. */
    private static boolean hasTextAboveNumbers(Row row, List<Row> below) {
        for (int column = 2; column < row.width(); column++) {
            if (Cells.isWord(row.cell(column)) && isNumeric(below, column)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a column has numbers, and no more words than numbers. */
    public static boolean isNumeric(List<Row> rows, int column) {
        return count(rows, column, Cells::isNumber) > 0 && !isText(rows, column);
    }

    public static boolean isText(List<Row> rows, int column) {
        return count(rows, column, Cells::isWord) > count(rows, column, Cells::isNumber);
    }

    /** Whether the first column numbers the rows: rising, or in any order if names follow, as after sorting. */
    public static boolean isIndex(List<Row> rows) {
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
        return rising || isText(rows, 1);
    }

    public static boolean hasFractions(List<Row> rows, int column) {
        return 2 * count(rows, column, cell -> Math.abs(Cells.number(cell) % 1) > 0) > rows.size();
    }

    private static int count(List<Row> rows, int column, Predicate<String> kind) {
        int count = 0;
        for (Row row : rows) {
            count += kind.test(row.cell(column)) ? 1 : 0;
        }
        return count;
    }
}
