package trihop.io.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.row.PqList;
import dev.hardwood.schema.SchemaNode;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The rows of a Parquet file, read by Hardwood. */
final class ParquetRows extends BinaryRows {
    /** The mark, then the start of a page header. A table may well start with the gene PAR1. */
    static final String START = "PAR1\25";

    /** It would print how it was set up. The field keeps the setting from being collected. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("dev.hardwood");

    static {
        LIBRARY_LOG.setLevel(Level.SEVERE);
    }

    private final ParquetFileReader reader;
    private final dev.hardwood.reader.RowReader rows;

    ParquetRows(Path path, BufferedInputStream in) throws IOException {
        super(path);
        dev.hardwood.InputFile bytes = Input.isOnDisk(path) && Input.isUnpackedFile(path, START)
                ? dev.hardwood.InputFile.of(path)
                : dev.hardwood.InputFile.of(ByteBuffer.wrap(in.readAllBytes()));
        try {
            reader = ParquetFileReader.open(bytes);
        } catch (IOException | RuntimeException e) {
            throw unreadable(e);
        }
        try {
            label(reader.getFileSchema().getRootNode().children().stream()
                    .map(SchemaNode::name)
                    .toList());
            rows = reader.rowReader();
        } catch (RuntimeException e) {
            reader.close();
            throw unreadable(e);
        }
    }

    @Override
    boolean advance() {
        boolean more = rows.hasNext();
        if (more) {
            rows.next();
        }
        return more;
    }

    @Override
    @Nullable
    Object value(int column) {
        return switch (rows.isNull(column) ? null : rows.getValue(column)) {
            case null -> null;
            case byte[] text -> new String(text, UTF_8);
            case PqList list -> list.values();
            case Object other -> other;
        };
    }

    @Override
    public ColumnType type(int column) {
        return !(reader.getFileSchema().getRootNode().children().get(column) instanceof SchemaNode.PrimitiveNode leaf)
                ? ColumnType.OTHER
                : switch (leaf.type()) {
                    case BYTE_ARRAY -> ColumnType.TEXT;
                    case INT32, INT64 -> ColumnType.INTEGER;
                    default -> ColumnType.OTHER;
                };
    }

    @Override
    double storedNumber(int column) {
        try {
            return column < written() && value(column) instanceof Number number ? number.doubleValue() : Double.NaN;
        } catch (RuntimeException e) {
            throw unreadable(e);
        }
    }

    @Override
    RefusedException unreadable(Exception cause) {
        for (Throwable reason = cause; reason != null; reason = reason.getCause()) {
            if (reason instanceof UnsupportedOperationException
                    || String.valueOf(reason.getMessage()).contains("library")) {
                return new RefusedException(
                        file + ": it uses a feature of Parquet that trihop lacks ("
                                + Failures.reason(reason).split("\\. ", 2)[0]
                                + "); save it with plain columns, and Snappy, Zstandard or gzip",
                        cause);
            }
        }
        return new RefusedException(file + ": the Parquet data is damaged or cut short", cause);
    }

    @Override
    public void close() {
        try (reader) {
            rows.close();
        } catch (IOException e) {
            throw Failures.cannot("read", file, e);
        }
    }
}
