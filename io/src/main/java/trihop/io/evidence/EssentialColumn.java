package trihop.io.evidence;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** The column of a table of genes that tells the essential ones from the others, as OGEE and SGD have. */
final class EssentialColumn {
    private static final Set<String> YES = Set.of("e", "essential", "inviable", "lethal", "yes", "y", "true", "1");
    private static final Set<String> NO = Set.of(
            "ne", "nonessential", "notessential", "viable", "c", "conditional", "no", "n", "false", "0", "", "na");

    private EssentialColumn() {}

    /** Passes the essential rows; every row, if there is no such column. */
    static Predicate<Row> of(TextTable table) {
        List<Row> rows = table.sample();
        Row first = rows.isEmpty() ? new Row() : rows.getFirst();
        for (int next = 0;
                next < first.width() && rows.size() > 1 && rows.getLast().written() > 1;
                next++) {
            int column = next;
            List<String> words = rows.stream()
                    .skip(1)
                    .map(row -> ColumnLabels.plain(row.cell(column)))
                    .toList();
            boolean flags = words.stream().allMatch(word -> YES.contains(word) || NO.contains(word))
                    && words.stream().anyMatch(YES::contains);
            boolean named =
                    ColumnLabels.plain(first.cell(column)).matches("(is|gene)?essential(ity)?(status|consensus)?");
            if (flags || (named && column > 0)) {
                if (!named
                        && words.stream().allMatch(word -> word.matches("[01yn]?|yes|no|true|false"))
                        && words.stream().anyMatch(NO::contains)) {
                    throw table.error(
                            first,
                            "column " + (column + 1)
                                    + " may tell which are essential; head it 'essential', or remove it");
                }
                return row -> isEssential(table, row, column, row.line() == first.line());
            }
        }
        return row -> true;
    }

    private static boolean isEssential(TextTable table, Row row, int column, boolean mayBeHeader) {
        String word = ColumnLabels.plain(row.cell(column));
        if (!YES.contains(word) && !NO.contains(word) && !mayBeHeader) {
            throw table.error(
                    row, "cannot tell whether " + Cells.quote(row.cell(column)) + " means essential; use yes and no");
        }
        return YES.contains(word);
    }
}
