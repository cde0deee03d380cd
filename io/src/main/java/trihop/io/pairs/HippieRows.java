package trihop.io.pairs;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import trihop.io.table.Cells;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.RowReader;

/** HIPPIE's table, which has no header: an entry name and an Entrez identifier for each protein, then a score. */
final class HippieRows extends DatabaseRows {
    private static final Pattern ROW = Pattern.compile(
            "(?:\"?\\d+\"?[\t,;])?\"?\\w+_HUMAN\\b.{0,200}?[\t,;]\"?\\d+\"?[\t,;].{0,200}?_HUMAN\"?[\t,;]\"?\\d+\"?[\t,;]\"?[01]");

    private final int start;

    HippieRows(RowReader rows, TableOptions options) {
        int start = indexWidth(rows);
        // pandas numbers the columns.
        Predicate<Row> isData = row -> StringUtils.isNumeric(row.cell(start + 1)) && !Cells.isNumber(row.cell(start));
        super("HIPPIE", rows, Heading.above(rows, isData, start + 5));
        this.start = start;
        score = need(start + 4);
        // Some proteins have no entry name.
        offer(
                "entry",
                new Naming(
                        List.of(new int[] {start, start + 1}, new int[] {start + 2, start + 3}),
                        (row, end) -> row.cell(
                                start + 2 * end + (row.cell(start + 2 * end).isEmpty() ? 1 : 0))));
        offer("entrez", Naming.cells(start + 1, start + 3));
        choose(options);
    }

    /** A spreadsheet's row of totals has the numbers of an interaction, but neither a second name nor evidence. */
    @Override
    void readEnds() {
        boolean captioned = Cells.isWord(row.cell(start)) && !row.cell(start).contains("_");
        if (row.cell(start + 2).isEmpty()
                && row.cell(start + 5).isEmpty()
                && (captioned || Cells.number(row.cell(score)) > 1)) {
            throw errorInRow("this looks like a row of totals, not an interaction; remove it");
        }
        super.readEnds();
    }

    static boolean signs(FirstLine line) {
        return line.text().contains("_HUMAN") && ROW.matcher(line.text()).lookingAt();
    }
}
