package trihop.io.report;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trihop.engine.assess.Figure;

/** The figures of an assessment, as a chart for each measure and a table. */
public final class AssessmentPage {
    private AssessmentPage() {}

    public static byte[] html(String title, List<Figure> figures, List<String> warnings) {
        return Page.report(Page.Library.CHARTS, "assessment.js")
                .render(new TreeMap<>(Map.of("title", title, "figures", figures, "warnings", warnings)));
    }
}
