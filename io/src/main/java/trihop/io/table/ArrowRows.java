package trihop.io.table;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FloatingPointVector;
import org.apache.arrow.vector.VariableWidthFieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.ReadChannel;
import org.apache.arrow.vector.ipc.message.ArrowDictionaryBatch;
import org.apache.arrow.vector.ipc.message.MessageChannelReader;
import org.apache.arrow.vector.ipc.message.MessageResult;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;

/** The rows of an Arrow IPC file or stream. */
final class ArrowRows extends BinaryRows {
    static final String FILE_START = "ARROW1";
    static final String STREAM_START = "\u00ff\u00ff\u00ff\u00ff";
    private static final int UNSEEN = Integer.MIN_VALUE;

    private final BufferAllocator allocator = new ReadersAllocator();
    private final ArrowReader reader;
    private final VectorSchemaRoot batch;
    private final FieldVector[] columns;
    private final @Nullable DictionaryEncoding[] encodings;

    /** By column, what {@link #identify} gave each entry of its dictionary, which may change with the batch. */
    private final int[][] numberOfCode;

    private int row = -1;

    ArrowRows(Path path, BufferedInputStream in) throws IOException {
        super(path);
        reader = Input.startsWith(in, FILE_START)
                ? new FileWithDeltas(Input.seekable(path, in, FILE_START), allocator)
                : new ArrowStreamReader(
                        new BoundedMessages(in, allocator), allocator, CommonsCompressionFactory.INSTANCE);
        try {
            batch = reader.getVectorSchemaRoot();
        } catch (IOException | RuntimeException e) {
            close();
            throw unreadable(e);
        }
        columns = batch.getFieldVectors().toArray(new FieldVector[0]);
        encodings = new DictionaryEncoding[columns.length];
        Arrays.setAll(encodings, column -> columns[column].getField().getDictionary());
        numberOfCode = new int[columns.length][0];
        label(Stream.of(columns)
                .map(column -> Objects.toString(column.getName(), ""))
                .toList());
    }

    /** Arrow's reader would allocate whatever a damaged message claims for its header. */
    private static final class BoundedMessages extends MessageChannelReader {
        private static final int MAX_HEADER_BYTES = 1 << 26;

        private final BufferedInputStream bytes;

        BoundedMessages(BufferedInputStream bytes, BufferAllocator allocator) {
            super(new ReadChannel(Channels.newChannel(bytes)), allocator);
            this.bytes = bytes;
        }

        @Override
        public @Nullable MessageResult readNext() throws IOException {
            IntBuffer start = ByteBuffer.wrap(Input.peek(bytes, 2 * Integer.BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            while (start.hasRemaining()) {
                if (start.get() > MAX_HEADER_BYTES) {
                    throw new IOException("a message's header is too long");
                }
            }
            return super.readNext();
        }
    }

    /** Arrow's reader loads one batch for each dictionary, and so would miss the deltas that extend them. */
    private static final class FileWithDeltas extends ArrowFileReader {
        private int deltasLoaded;

        FileWithDeltas(SeekableByteChannel channel, BufferAllocator allocator) {
            super(channel, allocator, CommonsCompressionFactory.INSTANCE);
        }

        @Override
        public boolean loadNextBatch() throws IOException {
            for (; deltasLoaded < getDictionaryBlocks().size() - dictionaries.size(); deltasLoaded++) {
                try (ArrowDictionaryBatch delta = readDictionary()) {
                    loadDictionary(delta);
                }
            }
            return super.loadNextBatch();
        }
    }

    @Override
    boolean advance() throws IOException {
        for (row++; row >= batch.getRowCount(); row = 0) {
            if (!reader.loadNextBatch()) {
                return false;
            }
            Stream.of(numberOfCode).forEach(numbers -> Arrays.fill(numbers, UNSEEN));
        }
        return true;
    }

    @Override
    @Nullable
    Object value(int column) {
        DictionaryEncoding encoding = encodings[column];
        return encoding == null || columns[column].isNull(row)
                ? columns[column].getObject(row)
                : reader.lookup(encoding.getId()).getVector().getObject(integer(column));
    }

    @Override
    public ColumnType type(int column) {
        DictionaryEncoding encoding = encodings[column];
        return switch (encoding == null
                ? columns[column]
                : reader.lookup(encoding.getId()).getVector()) {
            case VariableWidthFieldVector _ -> ColumnType.TEXT;
            case BaseIntVector _ -> ColumnType.INTEGER;
            default -> ColumnType.OTHER;
        };
    }

    @Override
    double storedNumber(int column) {
        if (column >= columns.length || encodings[column] != null || columns[column].isNull(row)) {
            return Double.NaN;
        }
        return switch (columns[column]) {
            case FloatingPointVector floats -> floats.getValueAsDouble(row);
            case BaseIntVector integers -> (double) integers.getValueAsLong(row);
            default -> Double.NaN;
        };
    }

    @Override
    public int identify(int column, CellNumbers numbers) {
        int code = column >= columns.length || encodings[column] == null || columns[column].isNull(row)
                ? -1
                : integer(column);
        int[] known = code < 0 ? IntArrays.EMPTY_ARRAY : numberOfCode[column];
        if (code >= 0 && code < known.length && known[code] != UNSEEN) {
            return known[code];
        }
        int number = super.identify(column, numbers);
        if (code >= known.length) {
            numberOfCode[column] = IntArrays.grow(known, code + 1);
            Arrays.fill(numberOfCode[column], known.length, numberOfCode[column].length, UNSEEN);
        }
        if (code >= 0) {
            numberOfCode[column][code] = number;
        }
        return number;
    }

    private int integer(int column) {
        return (int) ((BaseIntVector) columns[column]).getValueAsLong(row);
    }

    @Override
    RefusedException unreadable(Exception cause) {
        String reason = Failures.reason(cause);
        boolean unsupported = cause instanceof UnsupportedOperationException || reason.contains("support");
        return new RefusedException(
                file
                        + (unsupported
                                ? ": it uses a feature that Arrow's Java library lacks (" + reason
                                        + "); cast its columns to plain text, integers and floats, or drop those that are not needed"
                                : ": the Arrow data is damaged or cut short"),
                cause);
    }

    @Override
    public void close() {
        try (allocator) {
            reader.close();
        } catch (IOException e) {
            throw Failures.cannot("read", file, e);
        }
    }
}
