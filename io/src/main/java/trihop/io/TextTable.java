package trihop.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The rows of a delimited text file, without its blank rows and comments. */
final class TextTable implements AutoCloseable {
    /** How many rows decide a file's separator and layout. */
    static final int SAMPLE_ROWS = 40;

    private static final int SAMPLE_BYTES = 1 << 16;
    private static final int MAX_NAME_CHARS = 1000;

    /** How Arrow, zip (and so xlsx), xls, Parquet, bzip2 and xz files start. */
    private static final List<String> BINARY_MARKS =
            List.of("ARROW1", "PK\3\4", "\u00d0\u00cf\21", "PAR1\25", "BZh9", "\u00fd7zXZ");

    private final String name;
    private final InputStream in;
    private final RowParser parser;
    private final List<Row> sample = new ArrayList<>();
    private int sampleRowsServed;
    private @Nullable Row leadingComment;

    TextTable(String name, BufferedInputStream in) throws IOException {
        this(name, in, Separators.choose(Input.peek(in, SAMPLE_BYTES)));
    }

    /** With each line as one cell. */
    static TextTable ofLines(String name, BufferedInputStream in) throws IOException {
        return new TextTable(name, in, '\0');
    }

    private TextTable(String name, BufferedInputStream in, char separator) throws IOException {
        this.name = name;
        this.in = in;
        byte[] start = Input.peek(in, SAMPLE_BYTES);
        String text = new String(start, 0, Math.min(start.length, 8), ISO_8859_1);
        for (String mark : BINARY_MARKS) {
            if (text.startsWith(mark)) {
                throw error(
                        "this is an Arrow or Parquet file, a workbook or an archive, not text; save it as CSV or TSV, gzipped or not");
            }
        }
        parser = new RowParser(in, start, separator);
        for (Row row; sample.size() < SAMPLE_ROWS && (row = read()) != null; ) {
            leadingComment = sample.isEmpty() ? parser.comment() : leadingComment;
            sample.add(row.copy());
        }
    }

    static TextTable open(Path path) {
        return Input.keptOpen(path, TextTable::new);
    }

    String file() {
        return name;
    }

    /** The first rows, which {@link #next} will still serve. */
    List<Row> sample() {
        return Collections.unmodifiableList(sample);
    }

    /** The comment just above the first row. */
    @Nullable
    Row leadingComment() {
        return leadingComment;
    }

    /** Valid until the next call. */
    @Nullable
    Row next() {
        return sampleRowsServed < sample.size() ? sample.get(sampleRowsServed++) : read();
    }

    /** The protein that a cell of this row names. */
    String name(Row row, String cell) {
        if (cell.length() > MAX_NAME_CHARS) {
            throw error(row, "a name is longer than " + MAX_NAME_CHARS + " characters");
        }
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c == '\ufffd') {
                throw error(row, Cells.quote(cell) + " is not UTF-8 text; save the file as CSV or TSV in UTF-8");
            }
            if (c < ' ') {
                throw error(
                        row,
                        Cells.quote(cell) + " holds a tab, line break or control character;"
                                + " look for an unclosed quote or mixed separators");
            }
        }
        return Cells.unguard(cell);
    }

    RefusedException error(Row row, String problem) {
        return error(row.line(), problem);
    }

    RefusedException error(String problem) {
        return new RefusedException(name + ": " + problem);
    }

    private RefusedException error(long line, String problem) {
        return new RefusedException(name + ", line " + line + ": " + problem);
    }

    private @Nullable Row read() {
        try {
            return parser.next();
        } catch (UncheckedIOException e) {
            throw Failures.cannot("read", name, Objects.requireNonNull(e.getCause()));
        } catch (CsvParseException e) {
            throw error(
                    parser.line(),
                    e.getCause() instanceof RefusedException reason
                            ? String.valueOf(reason.getMessage())
                            : "this is no text table: a quote is misplaced, or a cell has over a million characters");
        }
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw Failures.cannot("read", name, e);
        }
    }
}
