package trihop.io;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The rows of a delimited text file, without its blank rows and comments. */
final class TextTable implements AutoCloseable {
    /** How many rows decide a file's separator and layout. */
    static final int SAMPLE_ROWS = 40;

    private static final int SAMPLE_BYTES = 1 << 16;
    private static final int MAX_CELL_CHARS = 1 << 20;

    private final String name;
    private final InputStream in;
    private final char separator;
    private final Iterator<CsvRecord> records;
    private final List<Row> sample = new ArrayList<>();
    private int sampleRowsServed;
    private @Nullable Row leadingComment;
    private @Nullable Row last;

    private TextTable(String name, BufferedInputStream in) throws IOException {
        this.name = name;
        this.in = in;
        separator = Separators.choose(Input.peek(in, SAMPLE_BYTES));
        records = parser(in, separator).iterator();
        for (Row row; sample.size() < SAMPLE_ROWS && (row = read()) != null; ) {
            sample.add(row);
        }
    }

    static TextTable open(Path path) {
        try {
            BufferedInputStream in = Input.open(path);
            try {
                return new TextTable(Input.name(path), in);
            } catch (IOException | RuntimeException e) {
                in.close();
                throw e;
            }
        } catch (IOException e) {
            throw Failures.cannot("read", Input.name(path), e);
        }
    }

    static CsvReader<CsvRecord> parser(InputStream in, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .commentStrategy(CommentStrategy.READ)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .detectBomHeader(true)
                .maxBufferSize(MAX_CELL_CHARS)
                .ofCsvRecord(in);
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

    @Nullable
    Row next() {
        return sampleRowsServed < sample.size() ? sample.get(sampleRowsServed++) : read();
    }

    RefusedException error(Row row, String problem) {
        return error(row.line, problem);
    }

    RefusedException error(String problem) {
        return new RefusedException(name + ": " + problem);
    }

    private RefusedException error(long line, String problem) {
        return new RefusedException(name + ", line " + line + ": " + problem);
    }

    private @Nullable Row read() {
        try {
            while (records.hasNext()) {
                CsvRecord record = records.next();
                if (!record.isComment()) {
                    Row row = Row.of(record, separator);
                    if (row.width() > 0) {
                        last = row;
                        return row;
                    }
                } else if (last == null) {
                    leadingComment = Row.ofComment(record, separator);
                }
            }
        } catch (UncheckedIOException e) {
            throw Failures.cannot("read", name, Objects.requireNonNull(e.getCause()));
        } catch (CsvParseException e) {
            throw error(failedLine(e), "not a text table: a stray quote, or a cell of over a million characters");
        }
        // The parser lets an unclosed quote swallow the rest of the file.
        if (last != null && last.cell(last.width() - 1).chars().anyMatch(c -> c == '\n' || c == '\r')) {
            throw error(last, "a quote is opened and never closed");
        }
        return null;
    }

    private long failedLine(CsvParseException failure) {
        String digits = String.valueOf(failure.getMessage()).replaceAll("\\D", "");
        return digits.isEmpty() ? 1 : Long.parseLong(digits);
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
