package trihop.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FloatingPointVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.util.ByteArrayReadableSeekableByteChannel;
import trihop.engine.RefusedException;

/** The rows of an Arrow IPC file or stream, one at a time. */
final class ArrowTable implements AutoCloseable {
    private static final String FILE_START = "ARROW1";
    private static final String STREAM_START = "\u00ff\u00ff\u00ff\u00ff";

    final String file;
    final List<String> labels;

    private final BufferAllocator allocator =
            new RootAllocator(Runtime.getRuntime().maxMemory());
    private final InputStream in;
    private final ArrowReader reader;
    private final VectorSchemaRoot batch;
    private final FieldVector[] columns;
    private int row = -1;
    private long rowsBefore;

    ArrowTable(Path path, BufferedInputStream in) throws IOException {
        file = Input.name(path);
        this.in = in;
        reader = startsWith(in, FILE_START)
                ? new ArrowFileReader(seekable(path, in), allocator, CommonsCompressionFactory.INSTANCE)
                : new ArrowStreamReader(in, allocator, CommonsCompressionFactory.INSTANCE);
        try {
            batch = reader.getVectorSchemaRoot();
        } catch (IOException | RuntimeException e) {
            close();
            throw damaged(e);
        }
        columns = batch.getFieldVectors().toArray(new FieldVector[0]);
        labels = batch.getFieldVectors().stream().map(FieldVector::getName).toList();
    }

    static boolean isArrow(BufferedInputStream in) throws IOException {
        return startsWith(in, FILE_START) || startsWith(in, STREAM_START);
    }

    boolean next() {
        try {
            for (row++; row >= batch.getRowCount(); row = 0) {
                rowsBefore += batch.getRowCount();
                if (!reader.loadNextBatch()) {
                    return false;
                }
            }
            return true;
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        }
    }

    boolean isText(int column) {
        ArrowType type = columns[column].getField().getType();
        return isDictionary(column)
                || type instanceof ArrowType.Utf8
                || type instanceof ArrowType.LargeUtf8
                || type instanceof ArrowType.Utf8View;
    }

    boolean isDictionary(int column) {
        return columns[column].getField().getDictionary() != null;
    }

    boolean isInteger(int column) {
        return !isText(column) && columns[column] instanceof BaseIntVector;
    }

    boolean isNumeric(int column) {
        return isInteger(column) || columns[column] instanceof FloatingPointVector;
    }

    boolean startsBatch() {
        return row == 0;
    }

    /** A cell's place in its column's dictionary, which may change with the batch; −1 for a null. */
    int code(int column) {
        return columns[column].isNull(row) ? -1 : (int) ((BaseIntVector) columns[column]).getValueAsLong(row);
    }

    /** Empty for a null. */
    String text(int column) {
        try {
            DictionaryEncoding encoding = columns[column].getField().getDictionary();
            Object cell = encoding == null || code(column) < 0
                    ? columns[column].getObject(row)
                    : reader.lookup(encoding.getId()).getVector().getObject(code(column));
            return Objects.toString(cell, "");
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    /** NaN for a null. */
    double number(int column) {
        FieldVector cells = columns[column];
        if (cells.isNull(row)) {
            return Double.NaN;
        }
        return cells instanceof FloatingPointVector floats
                ? floats.getValueAsDouble(row)
                : (double) ((BaseIntVector) cells).getValueAsLong(row);
    }

    RefusedException error(String problem) {
        return new RefusedException(file + ": " + problem);
    }

    RefusedException errorInRow(String problem) {
        return error("row " + (rowsBefore + row + 1) + ": " + problem);
    }

    @Override
    public void close() {
        try (in;
                allocator) {
            reader.close();
        } catch (IOException e) {
            throw Failures.cannot("read", file, e);
        } catch (IllegalStateException leakAfterDamage) {
            // Arrow keeps the buffers of a batch that failed to load; that failure is the one to report.
        }
    }

    private RefusedException damaged(Exception cause) {
        return new RefusedException(file + ": the Arrow data is damaged or cut short", cause);
    }

    /** An IPC file has its index at the end, so one that comes through a pipe or gzip is held in memory. */
    private static SeekableByteChannel seekable(Path path, BufferedInputStream in) throws IOException {
        if (Files.isRegularFile(path)) {
            try (BufferedInputStream raw = new BufferedInputStream(Files.newInputStream(path))) {
                if (startsWith(raw, FILE_START)) {
                    return Files.newByteChannel(path);
                }
            }
        }
        return new ByteArrayReadableSeekableByteChannel(in.readAllBytes());
    }

    private static boolean startsWith(BufferedInputStream in, String start) throws IOException {
        return new String(Input.peek(in, start.length()), ISO_8859_1).equals(start);
    }
}
