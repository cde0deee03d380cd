package trihop.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import trihop.engine.assess.Figure;
import trihop.io.table.Counts;
import trihop.io.write.Table;

/** An assessment's figures, as text to read and as a table. */
final class AssessmentReport {
    /** So that a line fits a terminal. */
    private static final int MEASURES_PER_GRID = 4;

    private AssessmentReport() {}

    static Table table(List<Figure> figures) {
        Table table = new Table()
                .text("section", "group", "measure")
                .decimals("value", "standard_error")
                .integers("count");
        figures.forEach(figure -> table.add(
                figure.section().label(),
                figure.group(),
                figure.measure(),
                figure.value(),
                figure.standardError(),
                figure.count()));
        return table;
    }

    static Report text(List<Figure> figures) {
        Report report = new Report();
        for (Figure.Section section : Figure.Section.values()) {
            List<Figure> own = figures.stream()
                    .filter(figure -> figure.section() == section)
                    .toList();
            own.stream()
                    .map(Figure::measure)
                    .distinct()
                    .gather(Gatherers.windowFixed(MEASURES_PER_GRID))
                    .forEach(measures ->
                            report.grid(grid(section, own, measures)).line(""));
        }
        return report.line(
                "Mean ± standard error (how many pairs or proteins it covers). 'random' is a rewiring of 'before'.");
    }

    private static List<List<String>> grid(Figure.Section section, List<Figure> figures, List<String> measures) {
        Map<String, List<String>> rows = new LinkedHashMap<>();
        rows.put(
                section.label(),
                Stream.concat(Stream.of(section.label()), measures.stream()).toList());
        for (Figure figure : figures) {
            List<String> row = rows.computeIfAbsent(
                    figure.group(), group -> new ArrayList<>(Collections.nCopies(1 + measures.size(), "")));
            row.set(0, figure.group());
            if (measures.contains(figure.measure())) {
                row.set(1 + measures.indexOf(figure.measure()), cell(figure));
            }
        }
        return List.copyOf(rows.values());
    }

    private static String cell(Figure figure) {
        if (figure.measure().equals(Figure.SIZE)) {
            return Counts.of(figure.count());
        }
        String error = Double.isNaN(figure.standardError()) ? "" : " ± " + Report.fixed(figure.standardError(), 3);
        return Double.isNaN(figure.value())
                ? "-"
                : Report.fixed(figure.value(), 3) + error + " (" + Counts.of(figure.count()) + ")";
    }
}
