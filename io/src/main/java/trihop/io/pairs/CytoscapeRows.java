package trihop.io.pairs;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.InputTable;
import trihop.io.table.Role;

/** Cytoscape's table of edges, in which one cell names the pair, as {@code A (pp) B}. */
final class CytoscapeRows extends TableRows {
    private static final Pattern EDGE = Pattern.compile("(.+?) \\(([^()]*)\\) (.+)");

    private final int name;

    CytoscapeRows(InputTable table) {
        super(table, null);
        name = nameColumn(table)
                .orElseThrow(() -> columns.refusal(
                        "no column names each edge as Cytoscape does, such as 'A (pp) B'",
                        "For a plain table, add --format list"));
        List<Integer> types = columns.all(Role.TYPE);
        types.forEach(column -> leaveOutBy(column, Omission::ofType));
        leaveOut(
                each -> Omission.ofType(part(2)),
                types.stream().mapToInt(column -> column).toArray());
    }

    /** The first column in which every cell names an edge.  */
    static OptionalInt nameColumn(InputTable table) {
        for (int column = 0; column < table.labels.width; column++) {
            String label = ColumnLabels.plain(table.labels.of(column));
            if (table.sample.size() > 0
                    && (label.equals("name") || label.equals("sharedname") || column == 0)
                    && table.sample.rows().getFirst().cell(column).contains(") ")
                    && table.sample.count(
                                    column,
                                    cell -> cell.isEmpty() || EDGE.matcher(cell).matches())
                            == table.sample.size()) {
                return OptionalInt.of(column);
            }
        }
        return OptionalInt.empty();
    }

    private String part(int group) {
        String cell = row.cell(name);
        Matcher parts = EDGE.matcher(cell);
        if (parts.matches()) {
            return parts.group(group).strip();
        }
        if (!Cells.isMissing(cell)) {
            throw errorInRow("expected an edge such as 'A (pp) B', but found " + Cells.quote(cell));
        }
        return "";
    }

    @Override
    void checkWidth() {}

    @Override
    void readEnds() {
        source = number(part(1));
        target = number(part(3));
    }

    @Override
    public boolean holdsProteins(int column) {
        return column == name || table.labels.of(column).equalsIgnoreCase("SUID");
    }

    @Override
    String layout(String kindOfName) {
        return "Cytoscape's edge table, with the pairs under " + table.labels.describe(name);
    }
}
