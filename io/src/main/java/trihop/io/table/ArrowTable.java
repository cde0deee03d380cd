package trihop.io.table;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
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
import trihop.engine.RefusedException;

/** The rows of an Arrow IPC file or stream, one at a time. */
public final class ArrowTable implements AutoCloseable {
    private static final String FILE_START = "ARROW1";
    private static final String STREAM_START = "\u00ff\u00ff\u00ff\u00ff";

    public final String file;
    public final List<String> labels;

    private final BufferAllocator allocator =
            new RootAllocator(Runtime.getRuntime().maxMemory());
    private final InputStream in;
    private final ArrowReader reader;
    private final VectorSchemaRoot batch;
    private final FieldVector[] columns;
    private int row = -1;
    private long rowsBefore;
    private boolean ended;

    public ArrowTable(Path path, BufferedInputStream in) throws IOException {
        file = Input.name(path);
        this.in = in;
        reader = Input.startsWith(in, FILE_START)
                ? new ArrowFileReader(
                        Input.seekable(path, in, FILE_START), allocator, CommonsCompressionFactory.INSTANCE)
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

    public static boolean isArrow(BufferedInputStream in) throws IOException {
        return Input.startsWith(in, FILE_START) || Input.startsWith(in, STREAM_START);
    }

    /** The labels, then a line for each row. Closes the table. */
    public BufferedInputStream asText() throws IOException {
        try (ArrowTable table = this) {
            TabbedText text = new TabbedText();
            text.add(1, labels);
            while (table.next()) {
                text.add(rowNumber() + 1, cells());
            }
            return text.stream();
        }
    }

    /** The labels and the first row, as lines with tabs. That row will still be served. */
    public List<String> firstLines() {
        List<String> lines = new ArrayList<>(List.of(String.join("\t", labels)));
        if (next()) {
            lines.add(String.join("\t", cells()));
            row = -1;
        } else {
            ended = true;
        }
        return lines;
    }

    private List<String> cells() {
        return IntStream.range(0, labels.size()).mapToObj(this::text).toList();
    }

    /** From 1. */
    public long rowNumber() {
        return rowsBefore + row + 1;
    }

    public boolean next() {
        try {
            for (row++; row >= batch.getRowCount(); row = 0) {
                rowsBefore += batch.getRowCount();
                if (ended || !reader.loadNextBatch()) {
                    return false;
                }
            }
            return true;
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        }
    }

    public boolean isText(int column) {
        ArrowType type = columns[column].getField().getType();
        return isDictionary(column)
                || type instanceof ArrowType.Utf8
                || type instanceof ArrowType.LargeUtf8
                || type instanceof ArrowType.Utf8View;
    }

    public boolean isDictionary(int column) {
        return columns[column].getField().getDictionary() != null;
    }

    public boolean isInteger(int column) {
        return !isText(column) && columns[column] instanceof BaseIntVector;
    }

    public boolean isNumeric(int column) {
        return isInteger(column) || columns[column] instanceof FloatingPointVector;
    }

    public boolean startsBatch() {
        return row == 0;
    }

    /** A cell's place in its column's dictionary, which may change with the batch; −1 for a null. */
    public int code(int column) {
        return columns[column].isNull(row) ? -1 : (int) ((BaseIntVector) columns[column]).getValueAsLong(row);
    }

    /** Empty for a null. */
    public String text(int column) {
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
    public double number(int column) {
        FieldVector cells = columns[column];
        if (cells.isNull(row)) {
            return Double.NaN;
        }
        return cells instanceof FloatingPointVector floats
                ? floats.getValueAsDouble(row)
                : (double) ((BaseIntVector) cells).getValueAsLong(row);
    }

    public RefusedException error(String problem) {
        return new RefusedException(file + ": " + problem);
    }

    public RefusedException errorInRow(String problem) {
        return error("row " + rowNumber() + ": " + problem);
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
}
