package trihop.io.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** An open file, whose format can be told from its first lines before its rows are read. */
public final class InputFile implements AutoCloseable {
    private static final int SAMPLE_BYTES = 1 << 16;

    /** How the binary files that are not read start, and what to do with them. */
    private static final Map<String, String> UNREAD = Map.of(
            "\u00d0\u00cf\21",
            "an .xls workbook; save it as .xlsx or CSV",
            "BZh9",
            "packed by bzip2; unpack it first",
            "\u00fd7zXZ",
            "packed by xz; unpack it first",
            "(\u00b5/\u00fd",
            "packed by Zstandard; unpack it first",
            "\u0089HDF",
            "an HDF5 file; save its table as CSV or Parquet",
            "X\n\0\0",
            "an R object; save it with write.csv",
            "RDX3\n",
            "an R workspace; save its table with write.csv",
            Zip.START,
            "a zip file inside another archive; unpack it first",
            "version https://git-lfs",
            "only a pointer to a file in Git LFS; download the file itself");

    public final String name;

    private final Path path;
    private final BufferedInputStream in;
    private final byte[] start;
    private final boolean text;
    private @Nullable RowReader rows;
    private @Nullable Syntax syntax;
    private @Nullable InputStream again;

    private InputFile(Path path, String name, BufferedInputStream in) throws IOException {
        this.path = path;
        this.name = name;
        this.in = in;
        start = Input.peek(in, SAMPLE_BYTES);
        for (Map.Entry<String, String> mark : UNREAD.entrySet()) {
            if (startsWith(mark.getKey())) {
                throw error("this is " + mark.getValue());
            }
        }
        if (startsWith(ArrowRows.FILE_START) || startsWith(ArrowRows.STREAM_START)) {
            rows = new RowReader(name, new ArrowRows(path, in));
        } else if (startsWith(ParquetRows.START)) {
            rows = new RowReader(name, new ParquetRows(path, in));
        }
        text = rows == null;
    }

    public static InputFile open(Path path) {
        return Input.keptOpen(path, (name, in) -> new InputFile(path, name, in));
    }

    /** Gives each line that is not blank, trimmed, with its number. */
    public void forEachLine(ObjLongConsumer<String> action) {
        if (!text) {
            throw error("expected text, but this is an Arrow or Parquet table");
        }
        RowReader lines = rows(Syntax.WHOLE_LINES);
        for (Row row; (row = lines.next()) != null; ) {
            action.accept(row.cell(0), row.line());
        }
    }

    public boolean isText() {
        return text;
    }

    /** Whether the file's name has this extension, before any for its packing. */
    public boolean hasExtension(String extension) {
        String lowerCase = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        return lowerCase.replace(".gz", "").replace(".zip", "").endsWith(extension);
    }

    /** {@code prefix} has a character for each byte. */
    public boolean startsWith(String prefix) {
        return new String(start, 0, Math.min(start.length, prefix.length()), ISO_8859_1).equals(prefix);
    }

    /** The first lines that are not blank, with any comment that ends a run of them. A binary table's have tabs. */
    public List<String> firstLines() {
        List<String> lines = new ArrayList<>();
        if (!text) {
            lines.add(String.join(
                    "\t", Objects.requireNonNull(rows().declaredHeader()).cells()));
            rows().sample().forEach(row -> lines.add(String.join("\t", row.cells())));
            return lines;
        }
        RowParser parser = RowParser.ofStart(start, Syntax.WHOLE_LINES);
        try {
            for (Row row; lines.size() < RowReader.SAMPLE_ROWS && (row = parser.next()) != null; ) {
                Row comment = parser.comment();
                if (comment != null && !lines.contains("#" + comment.cell(0))) {
                    lines.add("#" + comment.cell(0));
                }
                lines.add(row.cell(0));
            }
            return lines;
        } catch (RefusedException notText) {
            return lines;
        }
    }

    /** The rows in the first bytes, for a reader that then scans the bytes itself. */
    public RowReader firstRows() {
        return new RowReader(name, RowParser.ofStart(start, Separators.choose(start)));
    }

    /** For a format that is no table. */
    public InputStream bytes() {
        return in;
    }

    /** With the separator that the content shows. */
    public RowReader rows() {
        return rows != null ? rows : rows(Separators.choose(start));
    }

    /** Only the first call decides the syntax, and a binary table needs none. */
    public RowReader rows(Syntax chosen) {
        if (rows == null) {
            syntax = chosen;
            rows = new RowReader(name, new RowParser(name, in, start.length, chosen));
        }
        return rows;
    }

    /** That of the {@link #rows()} of a text. */
    public @Nullable Syntax syntax() {
        return syntax;
    }

    /**
     * A second stream of a large text, from one of its first lines on, which is closed with the file. It is null for a small
     * file, a pipe, an archive, and lines that do not end in line feeds.
     */
    public @Nullable InputStream bytesAgainFrom(long line) {
        int offset = 0;
        for (long passed = 1; passed < line; passed += start[offset++] == '\n' ? 1 : 0) {
            if (offset + 1 >= start.length || (start[offset] == '\r' && start[offset + 1] != '\n')) {
                return null;
            }
        }
        try {
            if (start.length == SAMPLE_BYTES && Input.isCheapToOpenAgain(path)) {
                again = Input.open(path);
                again.skipNBytes(offset);
            }
            return again;
        } catch (IOException e) {
            throw Failures.cannot("read", name, e);
        }
    }

    /** For a database's file. They put stray quotes into their free text, and never a tab. */
    public RowReader databaseRows() {
        return firstLines().stream().anyMatch(line -> line.indexOf('\t') >= 0) ? rows(Syntax.TABS) : rows();
    }

    public RefusedException error(String problem) {
        return new RefusedException(name + ": " + problem);
    }

    @Override
    public void close() {
        try (in;
                InputStream _ = again) {
            if (rows != null) {
                rows.close();
            }
        } catch (IOException e) {
            throw Failures.cannot("read", name, e);
        }
    }
}
