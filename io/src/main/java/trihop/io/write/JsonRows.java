package trihop.io.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A JSON array with an object for each row, one to a line. Batches are encoded on any thread, and written in order. */
final class JsonRows {
    private static final JsonFactory JSON = new JsonFactory().setRootValueSeparator(null);

    private final OutputStream out;
    private final boolean gzip;
    private boolean started;

    JsonRows(WritableByteChannel channel, boolean gzip) {
        out = Channels.newOutputStream(channel);
        this.gzip = gzip;
    }

    /** Puts a comma before every row. A cell is null, text, a number or a truth value. */
    static byte[] encode(List<String> labels, int count, IntFunction<List<? extends @Nullable Object>> cells)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            for (int row = 0; row < count; row++) {
                json.writeRaw(",\n");
                json.writeStartObject();
                List<? extends @Nullable Object> values = cells.apply(row);
                for (int column = 0; column < labels.size(); column++) {
                    json.writeObjectField(labels.get(column), values.get(column));
                }
                json.writeEndObject();
            }
        }
        return bytes.toByteArray();
    }

    void write(byte[] encoded) throws IOException {
        if (encoded.length > 0) {
            encoded[0] = started ? encoded[0] : (byte) '[';
            started = true;
            TextPairWriter.pack(encoded, encoded.length, gzip, out);
        }
    }

    void finish() throws IOException {
        byte[] end = (started ? "\n]\n" : "[]\n").getBytes(US_ASCII);
        TextPairWriter.pack(end, end.length, gzip, out);
    }
}
