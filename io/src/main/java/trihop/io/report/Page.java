package trihop.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * One HTML file with its data, its scripts and a library inside.
 *
 * @param connections whom the page's own policy lets it ask for data, as a value of {@code connect-src}
 * @param styles the resources that follow {@code page.css}
 * @param scripts the resources that follow {@code page.js}. They are joined into one module, so each sees the others' names
 */
record Page(String connections, String body, List<String> styles, Library library, List<String> scripts) {
    /** Each is large, so a page holds only the one that it uses. */
    enum Library {
        CHARTS("echarts/echarts.min.js", "charts.js"),
        DRAWING("cytoscape/cytoscape.min.js", "drawing.js");

        private final String code;
        private final String wrapper;

        Library(String code, String wrapper) {
            this.code = code;
            this.wrapper = wrapper;
        }
    }

    /** A page that one script fills, and that is barred from the network. */
    static Page report(Library library, String script) {
        return new Page("'none'", "<main></main>", List.of(), library, List.of(script));
    }

    /** Users' text goes into {@code data} only, which the scripts show as text. */
    byte[] render(Object data) {
        return resource("page.html")
                .formatted(
                        connections,
                        resource("page.css") + resources(styles),
                        body,
                        json(data),
                        resource(library.code),
                        resource("page.js") + resource(library.wrapper) + resources(scripts))
                .getBytes(UTF_8);
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String resources(List<String> names) {
        return names.stream().map(Page::resource).collect(Collectors.joining());
    }

    private static String json(Object data) {
        try {
            // No name can then end the element that holds it.
            return new ObjectMapper().writeValueAsString(data).replace("<", "\\u003c");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
