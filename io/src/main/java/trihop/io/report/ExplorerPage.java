package trihop.io.report;

import java.util.Map;

/** The page at the server's root. */
public final class ExplorerPage {
    private ExplorerPage() {}

    public static byte[] html() {
        return Page.render("prediction", Map.of());
    }
}
