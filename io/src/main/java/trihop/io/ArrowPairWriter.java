package trihop.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.ipc.message.ArrowDictionaryBatch;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.jspecify.annotations.Nullable;
import trihop.engine.select.PairTable;

/** Writes pairs as Arrow. Both name columns index one sorted dictionary, with 16 bits where those suffice. */
final class ArrowPairWriter implements FormatWriter {
    private static final long DICTIONARY_ID = 0;

    private final WritableByteChannel channel;
    private final List<String> names;
    private final Columns columns;
    private final boolean shortCodes;
    private @Nullable ArrowFile file;

    ArrowPairWriter(WritableByteChannel channel, List<String> names, Columns columns) {
        this.channel = channel;
        this.names = names;
        this.columns = columns;
        shortCodes = names.size() <= Short.MAX_VALUE;
    }

    @Override
    public Encoder newEncoder() {
        return new BatchEncoder();
    }

    @Override
    public void finish() throws IOException {
        file().finish();
    }

    private ArrowFile file() throws IOException {
        if (file == null) {
            file = new ArrowFile(channel, fields());
            writeDictionary(file);
        }
        return file;
    }

    private List<Field> fields() {
        ArrowType.Int code = new ArrowType.Int(shortCodes ? Short.SIZE : Integer.SIZE, true);
        FieldType name =
                new FieldType(true, ArrowType.Utf8.INSTANCE, new DictionaryEncoding(DICTIONARY_ID, false, code));
        FieldType score = FieldType.nullable(new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE));
        FieldType flag = FieldType.nullable(
                columns.mark() == Columns.Mark.KNOWN ? ArrowType.Bool.INSTANCE : ArrowType.Utf8.INSTANCE);
        List<Field> fields = new ArrayList<>();
        for (String label : columns.labels()) {
            int scoreColumn = fields.size() - 2;
            fields.add(new Field(
                    label,
                    scoreColumn < 0 ? name : scoreColumn < columns.scores().size() ? score : flag,
                    List.of()));
        }
        return fields;
    }

    private void writeDictionary(ArrowFile to) throws IOException {
        List<List<ColumnBuffer>> column = List.of(textColumn(names.size(), names::get));
        try {
            to.write(new ArrowDictionaryBatch(DICTIONARY_ID, batch(names.size(), column), false));
        } finally {
            Reference.reachabilityFence(column);
        }
    }

    private static List<ColumnBuffer> textColumn(int rowCount, IntFunction<String> cell) {
        TextBuffer text = new TextBuffer();
        int[] ends = new int[rowCount + 1];
        for (int row = 0; row < rowCount; row++) {
            text.append(cell.apply(row).getBytes(UTF_8));
            ends[row + 1] = text.length();
        }
        ColumnBuffer offsets = new ColumnBuffer();
        offsets.addCodes(ends, ends.length, false);
        return List.of(offsets, ColumnBuffer.of(text.bytes(), text.length()));
    }

    /** The batch only points into the buffers, so it needs no closing. */
    private static ArrowRecordBatch batch(int rowCount, List<List<ColumnBuffer>> columns) {
        List<ArrowFieldNode> nodes = new ArrayList<>();
        List<ArrowBuf> body = new ArrayList<>();
        for (List<ColumnBuffer> column : columns) {
            nodes.add(new ArrowFieldNode(rowCount, 0));
            body.add(ColumnBuffer.NO_NULLS);
            column.forEach(buffer -> body.add(buffer.view()));
        }
        return new ArrowRecordBatch(rowCount, nodes, body);
    }

    private final class BatchEncoder implements Encoder {
        private final List<ColumnBuffer> buffers = new ArrayList<>();
        private final BitSet known = new BitSet();
        private int rowCount;

        BatchEncoder() {
            while (buffers.size() < 2 + columns.scores().size()) {
                buffers.add(new ColumnBuffer());
            }
        }

        @Override
        public void encode(PairTable rows) {
            buffers.get(0).addCodes(rows.sourceCodes(), rows.size(), shortCodes);
            buffers.get(1).addCodes(rows.targetCodes(), rows.size(), shortCodes);
            for (int column = 0; column < rows.scoreColumnCount(); column++) {
                buffers.get(2 + column).addFloats(rows.scoreColumn(column), rows.size());
            }
            for (int row = 0; columns.mark() != Columns.Mark.NONE && row < rows.size(); row++) {
                known.set(rowCount + row, rows.isKnown(row));
            }
            rowCount += rows.size();
        }

        @Override
        public void write() {
            if (rowCount == 0) {
                return;
            }
            List<List<ColumnBuffer>> body = new ArrayList<>();
            buffers.forEach(buffer -> body.add(List.of(buffer)));
            if (columns.mark() == Columns.Mark.KNOWN) {
                int length = Math.ceilDiv(rowCount, Byte.SIZE);
                body.add(List.of(ColumnBuffer.of(Arrays.copyOf(known.toByteArray(), length), length)));
            } else if (columns.mark() != Columns.Mark.NONE) {
                body.add(textColumn(rowCount, row -> columns.mark().text(known.get(row))));
            }
            try {
                file().write(batch(rowCount, body));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                Reference.reachabilityFence(body);
            }
            buffers.forEach(ColumnBuffer::clear);
            known.clear();
            rowCount = 0;
        }
    }
}
