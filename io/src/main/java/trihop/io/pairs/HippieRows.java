package trihop.io.pairs;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.Heading;
import trihop.io.table.TextTable;

/** HIPPIE's table, which has no header: an entry name and an Entrez identifier for each protein, then a score. */
final class HippieRows extends DatabaseRows {
    private static final Pattern ROW = Pattern.compile(
            "(?:\"?\\d+\"?[\t,;])?\"?\\w+_HUMAN\\b.{0,200}?[\t,;]\"?\\d+\"?[\t,;].{0,200}?_HUMAN\"?[\t,;]\"?\\d+\"?[\t,;]\"?[01]");

    HippieRows(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        super("HIPPIE", table, Heading.above(table, line -> line.matches("(?s)(?!0\t1\t2\t)[^\t]*\t\\d+\t.*")));
        score = need(4);
        // Some proteins have no entry name.
        offer("entry", (row, end) -> row.cell(row.cell(2 * end).isEmpty() ? 2 * end + 1 : 2 * end));
        offer("entrez", cells(1, 3));
        choose(options, known);
    }

    /** A spreadsheet's row of totals has the numbers of an interaction, but neither a second name nor evidence. */
    @Override
    void readEnds() {
        boolean captioned = Cells.isWord(row.cell(0)) && !row.cell(0).contains("_");
        if (row.cell(2).isEmpty() && row.cell(5).isEmpty() && (captioned || Cells.number(row.cell(score)) > 1)) {
            throw errorInRow("this looks like a row of totals, not an interaction; remove it");
        }
        super.readEnds();
    }

    static boolean isRow(String line) {
        return line.contains("_HUMAN") && ROW.matcher(line).lookingAt();
    }
}
