package trihop.io.report;

import java.util.List;
import java.util.Map;

/** The page at a server's root. It holds no data: it asks its own origin, with the token in its own address. */
public final class ExplorerPage {
    private static final List<String> SCRIPTS = List.of(
            "explorer/server.js",
            "explorer/address.js",
            "explorer/panel.js",
            "explorer/suggestions.js",
            "explorer/partners.js",
            "explorer/evidence.js",
            "explorer/main.js");

    private ExplorerPage() {}

    public static byte[] html() {
        String body = Page.resource("explorer/body.html");
        return new Page("'self'", body, List.of("explorer/style.css"), Page.Library.DRAWING, SCRIPTS).render(Map.of());
    }
}
