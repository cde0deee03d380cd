package trihop.io.write;

import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import trihop.io.table.ListRow;

/** Writes a {@link ListRow} as an IPC file, even into a pipe: only a file shows by its end that it is whole. */
final class ListRowWriter {
    private final List<Field> fields = new ArrayList<>();
    private final List<ArrowColumn> columns = new ArrayList<>();

    private ListRowWriter() {}

    static void write(ListRow row, WritableByteChannel channel) throws IOException {
        ListRowWriter writer = new ListRowWriter();
        row.cells().forEach(writer::add);
        Map<String, String> metadata = new LinkedHashMap<>(Provenance.metadata(null));
        metadata.putAll(row.metadata());
        ArrowIpc file = new ArrowIpc(new ArrowIpc.Target(channel, false, metadata), writer.fields);
        file.writeBatch(1, writer.columns);
        file.finish();
    }

    private void add(String name, ListRow.Cell cell) {
        ColumnBuffer numbers = new ColumnBuffer();
        switch (cell) {
            case ListRow.Texts(var texts) ->
                add(name, ArrowType.Utf8.INSTANCE, texts.size(), ColumnBuffer.textColumn(texts.size(), texts::get));
            case ListRow.Ints(var ints) -> {
                numbers.addCodes(ints.array(), ints.capacity(), false);
                add(name, new ArrowType.Int(Integer.SIZE, true), ints.capacity(), List.of(numbers));
            }
            case ListRow.Floats(var floats) -> {
                numbers.addFloats(floats.array(), floats.capacity());
                add(
                        name,
                        new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE),
                        floats.capacity(),
                        List.of(numbers));
            }
        }
    }

    private void add(String name, ArrowType type, int count, List<ColumnBuffer> items) {
        fields.add(new Field(name, FieldType.nullable(ArrowType.List.INSTANCE), List.of(Field.nullable("item", type))));
        ColumnBuffer offsets = new ColumnBuffer();
        offsets.addCodes(new int[] {0, count}, 2, false);
        columns.add(
                new ArrowColumn(List.of(offsets), new BitSet(), new ArrowColumn.Items(count, new ArrowColumn(items))));
    }
}
