package trihop.cli;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.evaluate.Explanation;
import trihop.engine.network.Network;
import trihop.io.Labels;
import trihop.io.table.Counts;
import trihop.io.write.Table;

/** The explanation of the pair x, y, as text and as a table. */
record ExplanationReport(Network network, Labels labels, int x, int y, Explanation explanation) {
    private static final int DIGITS = 6;

    /** @param follows whether the report on another pair comes before it */
    Report text(Explanation.Ranks ranks, boolean follows) {
        Report report = new Report()
                .line((follows ? "\n\n" : "") + withDegree(x) + " and " + withDegree(y) + ": "
                        + (network.hasEdge(x, y) ? "a known edge" : "an unmapped pair"));
        List<List<String>> scores = new ArrayList<>();
        scores.add(
                switch (ranks) {
                    case NONE -> List.of("method", "score");
                    case OVERALL -> List.of("method", "score", "rank of all");
                    case ALSO_BY_PROTEIN ->
                        List.of("method", "score", "rank of all", "rank for " + shown(x), "rank for " + shown(y));
                });
        for (Explanation.Verdict verdict : explanation.verdicts()) {
            List<String> row = new ArrayList<>(List.of(
                    verdict.method(),
                    Float.isNaN(verdict.score()) ? "none" : Report.significant(verdict.score(), DIGITS)));
            verdict.places()
                    .forEach(place -> row.add(Counts.of(place.rank())
                            + (place.tiedWith() == 0 ? "" : " to " + Counts.of(place.rank() + place.tiedWith()))));
            scores.add(row);
        }
        report.line(
                        ranks == Explanation.Ranks.NONE
                                ? "\nScores:"
                                : "\nScores, and ranks among the "
                                        + Counts.of(network.unmappedPairCount(), "unmapped pair") + ":")
                .grid(scores);

        List<List<String>> paths = new ArrayList<>(List.of(List.of("adds to l3", "path")));
        explanation
                .paths()
                .forEach(path -> paths.add(List.of(
                        Report.significant(path.contribution(), DIGITS),
                        String.join(" - ", shown(x), shown(path.u()), shown(path.v()), shown(y)))));
        report.line("\n" + Counts.of(explanation.pathCount(), "path") + " of length three"
                + (explanation.pathCount() > explanation.paths().size()
                        ? "; the strongest:"
                        : paths.size() > 1 ? ":" : "."));
        if (paths.size() > 1) {
            report.grid(paths);
        }

        report.line(
                explanation.likenesses().isEmpty()
                        ? "\nNeither is like any partner of the other."
                        : "\nThe most similar partners, behind mps-t:");
        for (Explanation.Likeness likeness : explanation.likenesses()) {
            report.line("  " + shown(likeness.protein()) + " is like " + shown(likeness.partner()) + " (Jaccard "
                    + Report.significant(likeness.jaccard(), DIGITS) + "), which binds "
                    + shown(x + y - likeness.protein()));
        }
        return report;
    }

    /** @param withPair whether each row starts with the pair that it is about */
    static Table emptyTable(boolean withPair) {
        return (withPair ? new Table().text("source", "target") : new Table())
                .text("evidence", "method")
                .decimals("value")
                .integers("rank", "tied_with")
                .text("proteins", "labels");
    }

    void addRows(Table table, boolean withPair) {
        for (Row row : rows()) {
            List<@Nullable Object> cells = new ArrayList<>(withPair ? List.of(names(x), names(y)) : List.of());
            Explanation.Place place = row.places.isEmpty() ? null : row.places.getFirst();
            cells.addAll(List.of(row.evidence, row.method, row.value));
            cells.add(place == null ? null : place.rank());
            cells.add(place == null ? null : place.tiedWith());
            cells.addAll(List.of(names(row.proteins.toIntArray()), labelsOf(row.proteins.toIntArray())));
            table.add(cells.toArray());
        }
    }

    private record Row(
            String evidence, String method, Number value, List<Explanation.Place> places, IntList proteins) {}

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Explanation.Verdict verdict : explanation.verdicts()) {
            rows.add(new Row("score", verdict.method(), verdict.score(), verdict.places(), IntList.of(x, y)));
        }
        for (Explanation.Path path : explanation.paths()) {
            rows.add(new Row("path", "l3", path.contribution(), List.of(), IntList.of(x, path.u(), path.v(), y)));
        }
        for (Explanation.Likeness likeness : explanation.likenesses()) {
            IntList proteins = IntList.of(likeness.protein(), likeness.partner(), x + y - likeness.protein());
            rows.add(new Row("similar", "mps-t", likeness.jaccard(), List.of(), proteins));
        }
        return rows;
    }

    private String names(int... proteins) {
        return IntStream.of(proteins).mapToObj(network.names()::of).collect(Collectors.joining("|"));
    }

    private String labelsOf(int... proteins) {
        return IntStream.of(proteins).mapToObj(this::shown).collect(Collectors.joining("|"));
    }

    /** The label, if there is one. */
    private String shown(int protein) {
        String name = network.names().of(protein);
        return labels.of(name).isEmpty() ? name : labels.of(name);
    }

    private String withDegree(int protein) {
        String name = network.names().of(protein);
        return shown(protein) + " (" + (labels.of(name).isEmpty() ? "" : name + ", ")
                + Counts.of(network.degree(protein), "partner") + ")";
    }
}
