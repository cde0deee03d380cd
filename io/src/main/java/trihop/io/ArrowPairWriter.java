package trihop.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.dictionary.DictionaryProvider.MapDictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import trihop.engine.select.PairTable;

/** Writes an Arrow IPC file. Both name columns index one sorted dictionary, with 16 bits where those suffice. */
final class ArrowPairWriter implements FormatWriter {
    private final BufferAllocator allocator = new RootAllocator();
    private final VarCharVector dictionary = new VarCharVector("names", allocator);
    private final Columns columns;
    private final boolean shortCodes;
    private final VectorSchemaRoot root;
    private final BatchWriter file;

    ArrowPairWriter(WritableByteChannel channel, List<String> names, Columns columns) {
        this.columns = columns;
        shortCodes = names.size() <= Short.MAX_VALUE;
        for (int code = 0; code < names.size(); code++) {
            dictionary.setSafe(code, names.get(code).getBytes(UTF_8));
        }
        dictionary.setValueCount(names.size());
        DictionaryEncoding encoding =
                new DictionaryEncoding(0, false, new ArrowType.Int(shortCodes ? Short.SIZE : Integer.SIZE, true));
        root = VectorSchemaRoot.create(schema(columns, encoding), allocator);
        file = new BatchWriter(root, new MapDictionaryProvider(new Dictionary(dictionary, encoding)), channel);
    }

    /** Arrow's classes take as long to load as a network does, so the two overlap. */
    static void loadInBackground() {
        Thread.ofPlatform().daemon().name("trihop-load-arrow").start(() -> {
            WritableByteChannel nowhere = Channels.newChannel(OutputStream.nullOutputStream());
            try (ArrowPairWriter writer =
                    new ArrowPairWriter(nowhere, List.of(""), new Columns(List.of("score"), false))) {
                writer.finish();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static Schema schema(Columns columns, DictionaryEncoding encoding) {
        List<Field> fields = new ArrayList<>();
        for (String label : columns.labels()) {
            FieldType type = fields.size() < 2
                    ? new FieldType(true, encoding.getIndexType(), encoding)
                    : FieldType.nullable(
                            fields.size() < 2 + columns.scores().size()
                                    ? new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE)
                                    : ArrowType.Bool.INSTANCE);
            fields.add(new Field(label, type, List.of()));
        }
        return new Schema(fields);
    }

    @Override
    public Encoder newEncoder() {
        return new BatchEncoder();
    }

    @Override
    public void finish() throws IOException {
        file.begin();
        file.end();
    }

    // The writer itself stays open: closing it would put a footer on a table that failed halfway.
    @Override
    public void close() {
        root.close();
        dictionary.close();
        allocator.close();
    }

    /** Takes record batches as they are, which spares a copy into vectors and their validity bits. */
    private static final class BatchWriter extends ArrowFileWriter {
        private final DictionaryProvider dictionaries;

        BatchWriter(VectorSchemaRoot root, DictionaryProvider dictionaries, WritableByteChannel channel) {
            super(root, dictionaries, channel);
            this.dictionaries = dictionaries;
        }

        void begin() throws IOException {
            start();
            ensureDictionariesWritten(dictionaries, dictionaries.getDictionaryIds());
        }

        void write(ArrowRecordBatch batch) throws IOException {
            begin();
            writeRecordBatch(batch);
        }
    }

    private final class BatchEncoder implements Encoder {
        private final List<ColumnBuffer> buffers = new ArrayList<>();
        private final BitSet known = new BitSet();
        private int rowCount;

        BatchEncoder() {
            columns.labels().forEach(label -> buffers.add(new ColumnBuffer()));
        }

        @Override
        public void encode(PairTable rows) {
            buffers.get(0).addCodes(rows.sourceCodes(), rows.size(), shortCodes);
            buffers.get(1).addCodes(rows.targetCodes(), rows.size(), shortCodes);
            for (int column = 0; column < rows.scoreColumnCount(); column++) {
                buffers.get(2 + column).addFloats(rows.scoreColumn(column), rows.size());
            }
            for (int row = 0; columns.known() && row < rows.size(); row++) {
                known.set(rowCount + row, rows.isKnown(row));
            }
            rowCount += rows.size();
        }

        @Override
        public void write() {
            if (rowCount == 0) {
                return;
            }
            if (columns.known()) {
                buffers.getLast().addBits(known, rowCount);
            }
            List<ArrowBuf> body = new ArrayList<>();
            for (ColumnBuffer buffer : buffers) {
                body.add(allocator.getEmpty()); // No nulls, so no validity bits.
                body.add(buffer.view());
            }
            List<ArrowFieldNode> nodes = Collections.nCopies(buffers.size(), new ArrowFieldNode(rowCount, 0));
            try (ArrowRecordBatch batch = new ArrowRecordBatch(rowCount, nodes, body)) {
                file.write(batch);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            buffers.forEach(ColumnBuffer::clear);
            known.clear();
            rowCount = 0;
        }
    }
}
