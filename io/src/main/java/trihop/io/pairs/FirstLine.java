package trihop.io.pairs;

import java.util.function.Predicate;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.RowReader;

/**
 * One of the lines by which a format is told.
 *
 * @param plain its letters and digits in lower case, which no separator or quoting changes
 */
record FirstLine(String text, String plain) {
    FirstLine(String text) {
        this(text, ColumnLabels.plain(text));
    }

    /** The heading of a table whose header is the line that has a format's signature. */
    static Heading heading(RowReader rows, Predicate<FirstLine> signs) {
        return Heading.at(rows, line -> signs.test(new FirstLine(line)));
    }
}
