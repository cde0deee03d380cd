package trihop.io;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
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

    private final char separator;
    private final Row row = new Row();
    private final Iterator<Row> rows;
    private @Nullable Row comment;
    private boolean inOpenQuote;
    private long quoteLine;

    /** {@code start} is the first bytes of {@code in}. */
    RowParser(InputStream in, byte[] start, char separator) {
        this.separator = separator;
        rows = CsvReader.builder()
                .fieldSeparator(separator)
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
        if (inOpenQuote) {
            throw new CsvParseException("", new RefusedException("a quote is opened and never closed"));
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
        return quoteLine > 0 && row.written() == 0 ? quoteLine : row.line();
    }

    @Override
    protected void beginRecord(long line) {
        // A record also begins at the end of the file, where the open quote's line must stay known.
        quoteLine = inOpenQuote ? row.line() : 0;
        row.start(line);
    }

    // With spaces as the separator, a run of them is one.
    @Override
    protected void addField(char[] text, int from, int length, boolean quoted) {
        if (row.written() == MAX_COLUMNS) {
            throw new RefusedException("a row has more than " + MAX_COLUMNS + " cells");
        }
        // FastCSV lets a quote that is never closed swallow the rest of the file.
        inOpenQuote = quoted && holdsLineBreak(text, from, length);
        if (length > 0 || separator != ' ') {
            row.add(text, from, from + length);
        }
    }

    private static boolean holdsLineBreak(char[] text, int from, int length) {
        for (int at = from; at < from + length; at++) {
            if (text[at] == '\n' || text[at] == '\r') {
                return true;
            }
        }
        return false;
    }

    @Override
    protected void setComment(char[] text, int from, int length) {
        comment = new Row();
        comment.start(row.line());
        for (int at = from, start = from; at <= from + length; at++) {
            if (at == from + length || text[at] == separator) {
                if (at > start || separator != ' ') {
                    comment.add(text, start, at);
                }
                start = at + 1;
            }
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
