package trihop.io.table;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What stands above a table's data.
 *
 * @param titleRows the rows above the header, or above the data if there is none
 * @param firstDataRow how many of the file's rows are titles or the header
 */
public record Heading(int titleRows, @Nullable Row header, int firstDataRow) {
    public static final Heading NONE = new Heading(0, null, 0);

    /**
     * A plain table's heading.
     *
     * @param isProtein holds for the names that the data may be expected to have, if any are known
     */
    public static Heading of(RowReader rows, Header setting, Predicate<String> isProtein) {
        Row declared = rows.declaredHeader();
        if (declared != null) {
            return new Heading(0, declared, 0);
        }
        return setting == Header.NO || rows.sample().isEmpty()
                ? NONE
                : new HeadingFinder(rows, isProtein).find(setting == Header.YES);
    }

    public static Heading of(RowReader rows, Header setting) {
        return of(rows, setting, cell -> false);
    }

    /** For a table whose header is known by its words, and may be a comment. */
    public static Heading at(RowReader rows, Predicate<String> isHeader) {
        List<Row> sample = rows.sample();
        for (int row = 0; row < sample.size(); row++) {
            if (isHeader.test(String.join("\t", sample.get(row).cells()))) {
                return inRow(sample, row);
            }
        }
        for (Row comment : rows.comments()) {
            if (isHeader.test(String.join("\t", comment.cells()))) {
                int above = (int) sample.stream()
                        .filter(row -> row.line() < comment.line())
                        .count();
                return new Heading(above, comment, above);
            }
        }
        return of(rows, Header.AUTO);
    }

    /** For a table whose data are known by their form. A row just above them is the header, if it has this many cells. */
    public static Heading above(RowReader rows, Predicate<Row> isData, int leastWidth) {
        List<Row> sample = rows.sample();
        int first = IntStream.range(0, sample.size())
                .filter(row -> isData.test(sample.get(row)))
                .findFirst()
                .orElse(0);
        Row declared = rows.declaredHeader();
        if (first > (declared == null ? 1 : 0)
                && sample.get(Math.max(0, first - 2)).width() >= leastWidth) {
            throw rows.error(sample.get(first - 1).line(), "this row is not in the form of those below it");
        }
        if (first > 0 && sample.get(first - 1).width() >= leastWidth) {
            return inRow(sample, first - 1);
        }
        Row comment = declared != null ? declared : commentAbove(rows, first);
        return new Heading(first, comment != null && comment.width() >= leastWidth ? comment : null, first);
    }

    static Heading inRow(List<Row> sample, int row) {
        return new Heading(row, sample.get(row), row + 1);
    }

    /** The comment between a row of the sample and the one before it. */
    static @Nullable Row commentAbove(RowReader rows, int row) {
        List<Row> sample = rows.sample();
        for (Row comment : rows.comments()) {
            if (comment.line() < sample.get(row).line()
                    && (row == 0 || comment.line() > sample.get(row - 1).line())) {
                return comment;
            }
        }
        return null;
    }
}
