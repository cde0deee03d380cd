package trihop.io;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.profile.ProfileTable;

/** The profiles in a text table: a column of names, and columns of numbers. */
final class TextProfiles {
    private final TextTable table;
    private final List<String> remarks;
    private final @Nullable Row header;
    private final List<Row> data;
    private final int width;
    private final boolean indexed;
    private final int nameColumn;

    TextProfiles(TextTable table, TableOptions.Header setting, List<String> remarks) {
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
        boolean headed = setting == TableOptions.Header.AUTO ? isHeader(rows) : setting == TableOptions.Header.YES;
        header = headed ? rows.getFirst() : null;
        data = rows.subList(headed ? 1 : 0, rows.size());
        if (data.isEmpty()) {
            throw table.error("there are no rows below its header");
        }
        width = data.getFirst().written();
        indexed = Heading.isIndex(data) && Heading.isText(data, 1) && isIndexLabel();
        nameColumn = findNames();
        if (titles > 0) {
            remarks.add("skipped " + Counts.of(titles, "title row"));
        }
        remarks.add("line " + rows.getFirst().line()
                + (headed ? " is the header" : " is data, unless you add --header yes"));
    }

    ProfileTable read() {
        int[] others = IntStream.range(indexed ? 1 : 0, width)
                .filter(column -> column != nameColumn)
                .toArray();
        int[] columns = IntStream.of(others)
                .filter(column -> !Heading.isText(data, column))
                .toArray();
        if (columns.length < others.length) {
            remarks.add("skipped " + Counts.of(others.length - columns.length, "column") + " of text");
        }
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

    /** Names may be whole numbers, but only in the first column. */
    private int findNames() {
        if (!indexed && Heading.isNumeric(data, 0) && !Heading.hasFractions(data, 0)) {
            return 0;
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
