package trihop.io.table;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.arrow.flatbuf.Buffer;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.KeyValue;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.RecordBatch;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Type;
import trihop.engine.RefusedException;

/**
 * Reads a {@link ListRow} from an uncompressed IPC file. Arrow's own reader allocates what a file claims to hold, and starts a
 * JSON mapper. Here each part is a slice of the bytes that were read, so a false size fails before any allocation.
 */
public final class ListRowReader {
    /** The magic word, padded. */
    private static final int START_BYTES = 8;

    /** The parts are copied a few times on their way into a model. */
    private static final int MAX_BYTES =
            (int) Math.min(Integer.MAX_VALUE - START_BYTES, Runtime.getRuntime().maxMemory() / 8);

    /** A short text takes far more room as an object than in the file. */
    private static final int MAX_TEXTS = MAX_BYTES / 128;

    private final String file;
    private final ByteBuffer bytes;

    /** How much has been copied out. Parts may overlap in a hostile file, so each being in bounds is not enough. */
    private long copied;

    private ListRowReader(String file, byte[] content) {
        this.file = file;
        bytes = ByteBuffer.wrap(content).order(LITTLE_ENDIAN);
    }

    /** Empty if it is no IPC file. */
    public static Optional<ListRowReader> open(Path path) {
        return Input.keptOpen(path, (file, in) -> {
            try (in) {
                if (!Input.startsWith(in, ArrowRows.FILE_START)) {
                    return Optional.empty();
                }
                byte[] content = in.readNBytes(MAX_BYTES);
                if (in.read() >= 0) {
                    throw new RefusedException(
                            file + ": it is larger than the " + (MAX_BYTES >> 20) + " MB that can be read into memory");
                }
                int mark = content.length - ArrowRows.FILE_START.length();
                if (mark < START_BYTES
                        || !new String(content, mark, content.length - mark, ISO_8859_1).equals(ArrowRows.FILE_START)) {
                    throw new RefusedException(file + ": the file is cut short");
                }
                return Optional.of(new ListRowReader(file, content));
            }
        });
    }

    /** Any IPC file has this, so it can tell whether to go on. */
    public Map<String, String> metadata() {
        return guarded(() -> {
            Schema schema = schema();
            Map<String, String> metadata = new LinkedHashMap<>();
            for (int i = 0; i < schema.customMetadataLength(); i++) {
                KeyValue entry = schema.customMetadata(i);
                metadata.put(text(entry.keyAsByteBuffer()), text(entry.valueAsByteBuffer()));
            }
            return metadata;
        });
    }

    public Map<String, ListRow.Cell> cells() {
        return guarded(() -> {
            Schema schema = schema();
            int start = endOfMessage(START_BYTES);
            RecordBatch batch = (RecordBatch) message(start).header(new RecordBatch());
            if (batch.compression() != null) {
                throw new RefusedException(file + ": its columns were compressed; save it without compression");
            }
            Body body = new Body(batch, endOfMessage(start));
            Map<String, ListRow.Cell> cells = new LinkedHashMap<>();
            for (int column = 0; column < schema.fieldsLength(); column++) {
                Field field = schema.fields(column);
                int count = Math.toIntExact(batch.nodes(2 * column + 1).length());
                cells.put(
                        text(field.nameAsByteBuffer()),
                        body.nextCell(field.children(0).typeType(), count));
            }
            return cells;
        });
    }

    /** The buffers of a batch, taken in order. */
    private final class Body {
        private final RecordBatch batch;
        private final int start;
        private int taken;

        Body(RecordBatch batch, int start) {
            this.batch = batch;
            this.start = start;
        }

        ListRow.Cell nextCell(byte type, int count) {
            // The list's validity and offsets, and the items' validity, say nothing more.
            taken += 3;
            return switch (type) {
                case Type.Int -> {
                    IntBuffer values = next(count, Integer.BYTES).asIntBuffer();
                    yield new ListRow.Ints(IntBuffer.allocate(count).put(values).flip());
                }
                case Type.FloatingPoint -> {
                    FloatBuffer values = next(count, Float.BYTES).asFloatBuffer();
                    yield new ListRow.Floats(
                            FloatBuffer.allocate(count).put(values).flip());
                }
                case Type.Utf8 -> new ListRow.Texts(nextTexts(count));
                default -> throw new IllegalArgumentException("a list of another type");
            };
        }

        private List<String> nextTexts(int count) {
            IntBuffer ends = next(count + 1, Integer.BYTES).asIntBuffer();
            if (count > MAX_TEXTS) {
                throw new RefusedException(file + ": it lists more names than can be read into memory");
            }
            ByteBuffer characters = next(ends.get(count), 1);
            List<String> texts = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                texts.add(UTF_8.decode(characters.slice(ends.get(i), ends.get(i + 1) - ends.get(i)))
                        .toString());
            }
            return texts;
        }

        private ByteBuffer next(int count, int width) {
            Buffer buffer = batch.buffers(taken++);
            return counted(bytes.slice(Math.toIntExact(start + buffer.offset()), Math.multiplyExact(count, width)))
                    .order(LITTLE_ENDIAN);
        }
    }

    private Schema schema() {
        return (Schema) message(START_BYTES).header(new Schema());
    }

    /** A message follows a marker and its length. */
    private Message message(int start) {
        int first = start + 2 * Integer.BYTES;
        return Message.getRootAsMessage(bytes.slice(first, endOfMessage(start) - first));
    }

    private int endOfMessage(int start) {
        return Math.addExact(start + 2 * Integer.BYTES, bytes.getInt(start + Integer.BYTES));
    }

    private String text(ByteBuffer part) {
        return UTF_8.decode(counted(part)).toString();
    }

    private ByteBuffer counted(ByteBuffer part) {
        copied += part.remaining();
        if (copied > bytes.capacity()) {
            throw new IllegalArgumentException("the parts overlap");
        }
        return part;
    }

    /** Flatbuffers checks nothing, so damage shows as an index out of bounds, a missing part or the like. */
    private <T> T guarded(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (RefusedException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new RefusedException(file + ": the Arrow data is damaged", e);
        }
    }
}
