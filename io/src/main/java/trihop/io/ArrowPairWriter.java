package trihop.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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
            file.writeDictionary(DICTIONARY_ID, names.size(), ColumnBuffer.textColumn(names.size(), names::get));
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
                body.add(ColumnBuffer.textColumn(rowCount, row -> columns.mark().text(known.get(row))));
            }
            try {
                file().writeBatch(rowCount, body);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            buffers.forEach(ColumnBuffer::clear);
            known.clear();
            rowCount = 0;
        }
    }
}
