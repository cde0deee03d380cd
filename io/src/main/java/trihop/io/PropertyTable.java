package trihop.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.SequencedMap;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** Writes trihop's own named figures, which need no quoting. */
final class PropertyTable {
    private PropertyTable() {}

    static void write(SequencedMap<String, ?> properties, Format format, boolean gzip, WritableByteChannel channel)
            throws IOException {
        if (format == Format.ARROW) {
            List<String> names = List.copyOf(properties.keySet());
            ArrowFile file = new ArrowFile(
                    channel,
                    List.of(
                            Field.nullable("property", ArrowType.Utf8.INSTANCE),
                            Field.nullable("value", ArrowType.Utf8.INSTANCE)));
            file.writeBatch(
                    names.size(),
                    List.of(
                            ColumnBuffer.textColumn(names.size(), names::get),
                            ColumnBuffer.textColumn(
                                    names.size(), row -> String.valueOf(properties.get(names.get(row))))));
            file.finish();
        } else {
            StringBuilder text = new StringBuilder("property" + format.separator() + "value\n");
            properties.forEach((name, value) ->
                    text.append(name).append(format.separator()).append(value).append('\n'));
            byte[] bytes = text.toString().getBytes(UTF_8);
            TextPairWriter.pack(bytes, bytes.length, gzip, Channels.newOutputStream(channel));
        }
    }
}
