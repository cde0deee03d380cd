package trihop.io;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table that name two proteins. Each distinct name gets a number, counted from 0. */
final class PairRows {
    private static final int MISSING = -1;

    final PairLayout layout;

    /** By number. A name seen only beside a missing cell is in no row that {@link #next} serves. */
    final List<String> names = new ArrayList<>();

    /** The numbers in the latest row. */
    int source;

    int target;

    private final TextTable table;
    private final CellNumbers numbers = new CellNumbers(this::register);
    private final @Nullable Row header;
    private final long firstDataLine;
    private long incomplete;

    PairRows(TextTable table, PairLayout layout) {
        this.table = table;
        this.layout = layout;
        header = layout.heading.header();
        List<Row> data = layout.heading.data();
        firstDataLine = data.isEmpty() ? Long.MAX_VALUE : data.getFirst().line();
    }

    @Nullable
    Row next() {
        for (Row row; (row = table.next()) != null; ) {
            // Joined files repeat their header.
            if (row.line() < firstDataLine || (header != null && row.sameCells(header))) {
                continue;
            }
            if (row.width() != layout.width) {
                checkWidth(row);
            }
            source = numbers.of(row, layout.first);
            target = numbers.of(row, layout.second);
            if (source != MISSING && target != MISSING) {
                return row;
            }
            incomplete++;
        }
        return null;
    }

    /** What has been passed over, as phrases for the user. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (layout.heading.titleRows() > 0) {
            remarks.add("skipped " + Counts.of(layout.heading.titleRows(), "title row"));
        }
        if (header != null) {
            remarks.add("line " + header.line() + " is the header");
        }
        if (incomplete > 0) {
            remarks.add("skipped " + Counts.of(incomplete, "row") + " with a missing protein");
        }
        return remarks;
    }

    private void checkWidth(Row row) {
        if (row.written() <= Math.max(layout.first, layout.second)) {
            throw table.error(
                    row, "expected two proteins, but found only " + Cells.quote(String.join(" ", row.cells())));
        }
        if (row.width() > layout.width) {
            throw table.error(row, "expected " + layout.width + " columns, but found " + row.width());
        }
    }

    private int register(Row row, String cell) {
        if (Cells.isMissing(cell)) {
            return MISSING;
        }
        names.add(table.name(row, cell));
        return names.size() - 1;
    }
}
