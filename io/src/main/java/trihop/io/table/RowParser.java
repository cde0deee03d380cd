package trihop.io.table;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The one tokenizer of text. It has FastCSV fill one reused row, and passes over blank rows and comments. */
final class RowParser extends CsvCallbackHandler<Row> implements RowSource {
    static final int MAX_CELL_CHARS = 1 << 20;
    static final int MAX_COLUMNS = 1 << 16;

    private static final int MAX_LINE_CHARS = 1 << 24;
    /** FastCSV must have one, and no text has this. */
    private static final char NO_QUOTE = '\uffff';

    private final String file;
    private final char separator;
    private final boolean wholeLines;
    private final TextRow row = new TextRow();
    private final Iterator<Row> rows;
    private @Nullable TextRow comment;

    /** Among spaces, a lone # starts a remark that runs to the line's end. */
    private boolean inRemark;

    /** The stream has at least {@code leastBytes}, and its owner closes it. */
    RowParser(String file, InputStream in, int leastBytes, Syntax syntax) {
        this.file = file;
        separator = syntax.separator();
        wholeLines = separator == Syntax.WHOLE_LINES.separator();
        rows = CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(syntax.hasQuotes() ? '"' : NO_QUOTE)
                .commentStrategy(CommentStrategy.READ)
                .commentCharacter(syntax.comment())
                .allowExtraFields(true)
                .allowMissingFields(true)
                .detectBomHeader(leastBytes >= 4) // FastCSV garbles a shorter file when it looks for a mark.
                .maxBufferSize(MAX_CELL_CHARS)
                .build(this, separator == ' ' ? new TabsAsSpaces(in) : in)
                .iterator();
    }

    /** For a look at a file's first bytes. */
    static RowParser ofStart(byte[] start, Syntax syntax) {
        return new RowParser("", new ByteArrayInputStream(start), start.length, syntax);
    }

    private static final class TabsAsSpaces extends FilterInputStream {
        TabsAsSpaces(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            int count = in.read(bytes, from, length);
            for (int at = from; at < from + count; at++) {
                bytes[at] = bytes[at] == '\t' ? (byte) ' ' : bytes[at];
            }
            return count;
        }
    }

    @Override
    public @Nullable Row next() {
        try {
            while (rows.hasNext()) {
                if (rows.next().width() > 0) {
                    return row;
                }
            }
            return null;
        } catch (UncheckedIOException e) {
            throw Failures.cannot("read", file, Objects.requireNonNull(e.getCause()));
        } catch (CsvParseException e) {
            throw Failures.at(
                    file,
                    unit(),
                    row.line(),
                    e.getCause() instanceof RefusedException reason
                            ? String.valueOf(reason.getMessage())
                            : "this is no text table: a quote is misplaced, or a cell has over a million characters");
        }
    }

    @Override
    public @Nullable Row comment() {
        return comment;
    }

    @Override
    public void close() {}

    @Override
    protected void beginRecord(long line) {
        row.start(line);
        inRemark = false;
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
        inRemark |= separator == ' ' && !quoted && length == 1 && text[from] == '#' && row.written() > 0;
        if (!inRemark && (length > 0 || quoted || separator != ' ')) {
            row.add(text, from, from + length);
            if (!quoted && !wholeLines) {
                row.unquoteLastCell();
            }
        }
    }

    private void split(char[] text, int from, int to, char at, TextRow into) {
        for (int end = from, start = from; end <= to; end++) {
            if (end == to || text[end] == at) {
                if (end > start || separator != ' ') {
                    into.add(text, start, end);
                    into.unquoteLastCell();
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
            comment = new TextRow();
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
