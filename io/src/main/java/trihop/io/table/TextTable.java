package trihop.io.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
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
public final class TextTable implements AutoCloseable {
    /** How many rows decide a file's separator and layout. */
    public static final int SAMPLE_ROWS = 40;

    private static final int FIRST_LINES = 12;
    private static final int SAMPLE_BYTES = 1 << 16;
    /** How Arrow, zip, xls, Parquet, bzip2, xz and Zstandard files start. */
    private static final List<String> BINARY_MARKS =
            List.of("ARROW1", Zip.START, "\u00d0\u00cf\21", "PAR1\25", "BZh9", "\u00fd7zXZ", "(\u00b5/\u00fd");

    private final String name;
    private final InputStream in;
    private final RowParser parser;
    private final List<Row> sample = new ArrayList<>();
    private int sampleRowsServed;
    private boolean indexed;
    private final List<Row> comments = new ArrayList<>();

    public TextTable(String name, BufferedInputStream in) throws IOException {
        this(name, in, new Syntax(Separators.choose(Input.peek(in, SAMPLE_BYTES)), true));
    }

    public TextTable(String name, BufferedInputStream in, Syntax syntax) throws IOException {
        this.name = name;
        this.in = in;
        byte[] start = Input.peek(in, SAMPLE_BYTES);
        String text = new String(start, 0, Math.min(start.length, 8), ISO_8859_1);
        for (String mark : BINARY_MARKS) {
            if (text.startsWith(mark)) {
                throw error(
                        "this is not text, but a kind of binary file or archive that cannot be read here; save it as CSV or TSV");
            }
        }
        parser = new RowParser(in, start, syntax);
        for (Row row; sample.size() < SAMPLE_ROWS && (row = read()) != null; ) {
            Row comment = parser.comment();
            if (comment != null && (comments.isEmpty() || comments.getLast().line() != comment.line())) {
                comments.add(comment);
            }
            sample.add(row.copy());
        }
    }

    /** An Arrow table is read as its text. */
    public static TextTable open(Path path) {
        return Input.keptOpen(
                path,
                (file, in) -> new TextTable(file, ArrowTable.isArrow(in) ? new ArrowTable(path, in).asText() : in));
    }

    /** The first lines that are not blank, with any comment that ends a run of them. The stream stays where it is. */
    public static List<String> firstLines(BufferedInputStream in) throws IOException {
        byte[] start = Input.peek(in, SAMPLE_BYTES);
        RowParser parser = new RowParser(new ByteArrayInputStream(start), start, Syntax.WHOLE_LINES);
        List<String> lines = new ArrayList<>();
        try {
            for (Row row; lines.size() < FIRST_LINES && (row = parser.next()) != null; ) {
                Row comment = parser.comment();
                if (comment != null && !lines.contains("#" + comment.cell(0))) {
                    lines.add("#" + comment.cell(0));
                }
                lines.add(row.cell(0));
            }
            return lines;
        } catch (CsvParseException notText) {
            return lines;
        }
    }

    public String file() {
        return name;
    }

    /** The first rows, which {@link #next} will still serve. */
    public List<Row> sample() {
        return Collections.unmodifiableList(sample);
    }

    /** Takes the first cell off every row. */
    void dropIndexColumn() {
        indexed = true;
        sample.replaceAll(row -> row.copyFrom(1));
    }

    /** The comment just above the first row. */
    @Nullable
    public Row leadingComment() {
        return !comments.isEmpty()
                        && comments.getFirst().line() < sample.getFirst().line()
                ? comments.getFirst()
                : null;
    }

    /** The comments just above any of the first rows. */
    List<Row> sampledComments() {
        return comments;
    }

    /** Valid until the next call. */
    @Nullable
    public Row next() {
        return sampleRowsServed < sample.size() ? sample.get(sampleRowsServed++) : read();
    }

    /** The protein that a cell of this row names. */
    public String name(Row row, String cell) {
        Cells.flawOfName(cell).ifPresent(flaw -> {
            throw error(row, flaw);
        });
        return Cells.unguard(cell);
    }

    public RefusedException error(Row row, String problem) {
        return error(row.line(), problem);
    }

    public RefusedException error(String problem) {
        return new RefusedException(name + ": " + problem);
    }

    private RefusedException error(long line, String problem) {
        return new RefusedException(name + ", line " + line + ": " + problem);
    }

    private @Nullable Row read() {
        try {
            Row row = parser.next();
            return indexed && row != null ? row.copyFrom(1) : row;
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
