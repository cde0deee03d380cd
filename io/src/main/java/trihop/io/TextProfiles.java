package trihop.io;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.ProfileTable;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.Header;
import trihop.io.table.Heading;
import trihop.io.table.NumberCells;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** The profiles in a text table: a column of names, and columns of numbers. */
final class TextProfiles {
    private final TextTable table;
    private final List<String> remarks;
    private final @Nullable Row header;
    private final List<Row> data;
    private final int width;
    private final boolean indexed;
    private final int nameColumn;

    TextProfiles(TextTable table, Header setting, List<String> remarks) {
        this.table = table;
        this.remarks = remarks;
        List<Row> rows = table.sample();
        if (rows.isEmpty()) {
            throw table.error("there are no rows in it");
        }
        int titles = 0;
        while (titles < rows.size() - 1 && isTitle(rows.get(titles), rows.get(titles + 1), rows.getLast())) {
            titles++;
        }
        rows = rows.subList(titles, rows.size());
        boolean headed = setting == Header.AUTO ? isHeader(rows) : setting == Header.YES;
        header = headed ? rows.getFirst() : null;
        data = rows.subList(headed ? 1 : 0, rows.size());
        if (data.isEmpty()) {
            throw table.error("there are no rows below its header");
        }
        width = data.getFirst().written();
        indexed = Heading.isIndex(data)
                && isIndexLabel()
                && (Heading.isText(data, 1) || new ColumnName(label(1)).isBareLabel());
        nameColumn = findNames();
        if (titles > 0) {
            remarks.add("skipped " + Counts.of(titles, "title row"));
        }
        remarks.add("line " + rows.getFirst().line()
                + (headed ? " is the header" : " is data, unless you add --header yes"));
    }

    ProfileTable read(List<String> dropped) {
        List<String> labels = IntStream.range(0, width).mapToObj(this::label).toList();
        // One number makes a column a measurement, so that a word in it is an error and not a reason to drop it.
        IntPredicate isNumeric = column -> !(indexed && column == 0)
                && (!Heading.isText(data, column) || data.stream().anyMatch(row -> Cells.isNumber(row.cell(column))));
        int[] columns = Conditions.choose(labels, nameColumn, isNumeric, dropped, remarks);
        if (columns.length < 2) {
            throw table.error(data.getFirst(), "expected a name and at least two numbers");
        }
        ProfileTable profiles = new ProfileTable(columns.length);
        NumberCells numbers = new NumberCells(table, "value");
        double[] values = new double[columns.length];
        for (Row row; (row = table.next()) != null; ) {
            if (row.line() >= data.getFirst().line() && (header == null || !row.sameCells(header))) {
                if (row.written() < width || row.width() > width) {
                    throw table.error(row, "expected " + width + " columns, but found " + row.written());
                }
                for (int i = 0; i < columns.length; i++) {
                    values[i] = numbers.readOrNaN(row, columns[i]);
                }
                add(profiles, row, values);
            }
        }
        numbers.finish();
        return profiles;
    }

    private void add(ProfileTable profiles, Row row, double[] values) {
        if (Cells.isMissing(row.cell(nameColumn))) {
            throw table.error(row, "the row has no name");
        }
        String name = table.name(row, row.cell(nameColumn));
        if (row.line() == data.getFirst().line() && header != null && new ColumnName(name).isBareLabel()) {
            throw table.error(row, "this looks like a second header; keep only one");
        }
        if (name.equalsIgnoreCase("total")) {
            remarks.add("skipped the totals on line " + row.line());
            return;
        }
        try {
            profiles.add(name, values);
        } catch (RefusedException e) {
            throw table.error(row, String.valueOf(e.getMessage()));
        }
    }

    /** R writes no label above its row names. */
    private String label(int column) {
        int place = header != null && header.written() < width ? column - 1 : column;
        return header == null || place < 0 ? "" : header.cell(place);
    }

    /** Names may be whole numbers, but only in the first column after any index. */
    private int findNames() {
        int first = indexed ? 1 : 0;
        if (Heading.isNumeric(data, first) && !Heading.hasFractions(data, first)) {
            return first;
        }
        return IntStream.range(0, width)
                .filter(column -> Heading.isText(data, column))
                .findFirst()
                .orElseThrow(() -> table.error(data.getFirst(), "no column holds the proteins' names"));
    }

    /** Numbers that rise beside a column of text may also be gene identifiers beside their symbols. */
    private boolean isIndexLabel() {
        return header == null || header.written() < width || !new ColumnName(header.cell(0)).namesProteins();
    }

    /** A lone cell is a protein without values, unless a header follows it or it is too short for a row. */
    private static boolean isTitle(Row row, Row next, Row last) {
        return row.written() < last.written() - 1
                || (row.width() == 1 && (next.width() == 1 || row.cell(0).contains(" ") || hasWords(next)));
    }

    private static boolean isHeader(List<Row> rows) {
        Row first = rows.getFirst();
        List<Row> below = rows.subList(1, rows.size());
        // Conditions may be numbered, as fractions and time points are; then the corner cell must tell.
        return first.cell(0).isEmpty()
                || new ColumnName(first.cell(0)).isBareLabel()
                || first.written() == rows.getLast().written() - 1
                || IntStream.range(1, first.width())
                        .anyMatch(column -> Cells.isWord(first.cell(column)) && !Heading.isText(below, column));
    }

    private static boolean hasWords(Row row) {
        return row.width() > 1 && Cells.isWord(row.cell(row.width() - 1));
    }
}
