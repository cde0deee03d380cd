package trihop.io;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table that name two proteins. */
final class PairRows {
    final PairLayout layout;
    private final TextTable table;
    private final long firstDataLine;
    private long incomplete;

    PairRows(TextTable table, TableOptions options) {
        this.table = table;
        layout = new PairLayout(table, options);
        List<Row> data = layout.heading.data();
        firstDataLine = data.isEmpty() ? Long.MAX_VALUE : data.getFirst().line;
    }

    @Nullable
    Row next() {
        Row header = layout.heading.header();
        for (Row row; (row = table.next()) != null; ) {
            // Joined files repeat their header.
            if (row.line < firstDataLine || (header != null && row.sameCells(header))) {
                continue;
            }
            if (row.written <= Math.max(layout.first, layout.second)) {
                throw table.error(row, "expected two proteins, but found only " + Cells.quote(row.cell(0)));
            }
            if (row.width() > layout.width && !Cells.isNumber(row.cell(layout.width))) {
                throw table.error(row, "expected " + layout.width + " columns, but found " + row.width());
            }
            if (!Cells.isMissing(row.cell(layout.first)) && !Cells.isMissing(row.cell(layout.second))) {
                return row;
            }
            incomplete++;
        }
        return null;
    }

    String source(Row row) {
        return Cells.unguard(row.cell(layout.first));
    }

    String target(Row row) {
        return Cells.unguard(row.cell(layout.second));
    }

    /** What has been passed over, as phrases for the user. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        Row header = layout.heading.header();
        if (layout.heading.titleRows() > 0) {
            remarks.add("skipped " + Counts.of(layout.heading.titleRows(), "title row"));
        }
        if (header != null) {
            remarks.add("line " + header.line + " is the header");
        }
        if (incomplete > 0) {
            remarks.add("skipped " + Counts.of(incomplete, "row") + " with a missing protein");
        }
        return remarks;
    }
}
