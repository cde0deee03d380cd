package trihop.cli.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** JSON of lists, maps, text and numbers. It is all ASCII, so it may stand in a header. */
final class Json {
    static final String TYPE = "application/json";

    // The streaming API, since a mapper takes a tenth of a second to start.
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private Json() {}

    static String of(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // JSON allows a bare DEL, but a header does not.
        return text.toString().replace("\177", "\\u007f");
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        switch (value) {
            case List<?> items -> {
                json.writeStartArray();
                for (Object item : items) {
                    write(item, json);
                }
                json.writeEndArray();
            }
            case Map<?, ?> fields -> {
                json.writeStartObject();
                for (Map.Entry<?, ?> field : new TreeMap<Object, Object>(fields).entrySet()) {
                    json.writeFieldName(field.getKey().toString());
                    write(field.getValue(), json);
                }
                json.writeEndObject();
            }
            default -> json.writeObject(value);
        }
    }
}
