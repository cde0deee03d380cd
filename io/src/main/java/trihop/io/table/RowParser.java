package trihop.io.table;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.InputStream;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** Has FastCSV fill one reused {@link Row}, and passes over blank rows and comments. */
final class RowParser extends CsvCallbackHandler<Row> {
    static final int MAX_CELL_CHARS = 1 << 20;
    static final int MAX_COLUMNS = 1 << 16;

    private static final int MAX_LINE_CHARS = 1 << 24;
    /** FastCSV must have one, and no text has this. */
    private static final char NO_QUOTE = '\uffff';

    private final char separator;
    private final boolean splitsAtTabsToo;
    private final boolean wholeLines;
    private final Row row = new Row();
    private final Iterator<Row> rows;
    private @Nullable Row comment;

    /** {@code start} is the first bytes of {@code in}. */
    RowParser(InputStream in, byte[] start, Syntax syntax) {
        separator = syntax.separator();
        splitsAtTabsToo = separator == ' ' && !syntax.hasQuotes();
        wholeLines = separator == Syntax.WHOLE_LINES.separator();
        rows = CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(syntax.hasQuotes() ? '"' : NO_QUOTE)
                .commentStrategy(CommentStrategy.READ)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .detectBomHeader(start.length >= 4) // FastCSV garbles a shorter file when it looks for a mark.
                .maxBufferSize(MAX_CELL_CHARS)
                .build(this, in)
                .iterator();
    }

    /** The next row, valid until the one after it. */
    @Nullable
    Row next() {
        while (rows.hasNext()) {
            if (rows.next().width() > 0) {
                return row;
            }
        }
        return null;
    }

    /** The latest comment, split like a row, for {@code #source target} may be a header. */
    @Nullable
    Row comment() {
        return comment;
    }

    /** The line at which parsing failed. */
    long line() {
        return row.line();
    }

    @Override
    protected void beginRecord(long line) {
        row.start(line);
    }

    // With spaces as the separator, a run of them is one.
    @Override
    protected void addField(char[] text, int from, int length, boolean quoted) {
        if (row.written() == MAX_COLUMNS) {
            throw new RefusedException("a row has more than " + MAX_COLUMNS + " cells");
        }
        if (row.length() > MAX_LINE_CHARS) {
            throw new RefusedException("the line is longer than " + Counts.of(MAX_LINE_CHARS) + " characters");
        }
        if (quoted && holdsRows(text, from, length)) {
            throw new RefusedException("a quote is opened and not closed, so it takes in the rows below");
        }
        if (splitsAtTabsToo) {
            split(text, from, from + length, '\t', row);
        } else if (length > 0 || separator != ' ') {
            row.add(text, from, from + length);
            if (!quoted && !wholeLines) {
                row.unquoteLastCell();
            }
        }
    }

    private void split(char[] text, int from, int to, char at, Row into) {
        for (int end = from, start = from; end <= to; end++) {
            if (end == to || text[end] == at) {
                if (end > start || separator != ' ') {
                    into.add(text, start, end);
                }
                start = end + 1;
            }
        }
    }

    /** A note may run over several lines, but a separator on a later one is likelier to be a row's. */
    private boolean holdsRows(char[] text, int from, int length) {
        boolean laterLine = false;
        for (int at = from; at < from + length; at++) {
            laterLine |= text[at] == '\n' || text[at] == '\r';
            if (laterLine && text[at] == separator) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected void setComment(char[] text, int from, int length) {
        String line = new String(text, from, length);
        int end = line.indexOf(separator);
        if (end > 0 && Cells.isMissing("#" + line.substring(0, end))) {
            // A spreadsheet's error value.

            split(("#" + line).toCharArray(), 0, length + 1, separator, row);
        } else {
            comment = new Row();
            comment.start(row.line());
            split(text, from, from + length, separator, comment);
        }
    }

    @Override
    protected void setEmpty() {}

    @Override
    protected Row buildRecord() {
        return row;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return row.written();
    }
}
