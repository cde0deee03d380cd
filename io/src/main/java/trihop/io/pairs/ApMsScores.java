package trihop.io.pairs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.InputTable;
import trihop.io.table.OptionAdvice;
import trihop.io.table.Row;

/** Watches a plain table's scores from MiST or SAINT. Those programs write a row for every prey, and most are background. */
final class ApMsScores implements TableRows.Verdict {
    // Well beyond the usual cut-offs, so that a filtered table has few such rows.
    private static final double POOR_SCORE = 0.5;
    private static final double POOR_RATE = 0.2;

    private final InputTable table;
    private final int column;
    private final boolean isRate;
    private long rows;
    private long poor;

    private ApMsScores(InputTable table, int column, boolean isRate) {
        this.table = table;
        this.column = column;
        this.isRate = isRate;
    }

    /** One for each such column, the false discovery rates first. */
    static List<ApMsScores> of(InputTable table) {
        List<ApMsScores> watches = new ArrayList<>();
        for (int column = 0; column < table.labels.count(); column++) {
            String label = ColumnLabels.plain(table.labels.of(column));
            if (label.endsWith("bfdr")) {
                watches.addFirst(new ApMsScores(table, column, true));
            } else if (List.of("mist", "mistscore", "saint", "saintscore", "avgp")
                    .contains(label)) {
                watches.add(new ApMsScores(table, column, false));
            }
        }
        return watches;
    }

    @Override
    public @Nullable Omission of(Row row) {
        double value = Cells.number(row.cell(column));
        rows++;
        poor += (isRate ? value > POOR_RATE : value < POOR_SCORE) ? 1 : 0;
        return null;
    }

    /** After the last row, since a table may be sorted. */
    void refuseIfUnfiltered() {
        if (5 * poor > rows) {
            throw OptionAdvice.add(
                    table.error("these are AP-MS scores for every prey, background included"),
                    "keep the confident ones, as with --where '" + table.labels.choice(column)
                            + (isRate ? "<=0.05'" : ">=0.75'"));
        }
    }
}
