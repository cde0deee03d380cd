package trihop.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** One HTML file with its data, its scripts and the chart library inside. Its own policy bars it from the network. */
final class Page {
    private static final String ECHARTS = "echarts/echarts.min.js";

    private Page() {}

    /** Users' text goes into {@code data} only, which the scripts show as text. */
    static byte[] render(String script, Object data) {
        try {
            // No name can then end the element that holds it.
            String json = new ObjectMapper().writeValueAsString(data).replace("<", "\\u003c");
            return resource("page.html")
                    .formatted(
                            resource("page.css"),
                            json,
                            resource(ECHARTS),
                            resource("page.js"),
                            resource(script + ".js"))
                    .getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
