package trihop.io.write;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;

/**
 * The columns of a table of pairs: {@code source}, {@code target}, the scores, both ends of each annotation, and perhaps a
 * mark.
 *
 * @param scores a label for each of the table's score columns
 * @param counts how many of those, at their end, are whole numbers
 */
public record Columns(List<String> scores, int counts, List<Annotation> annotations, Mark mark) {
    public Columns(List<String> scores, List<Annotation> annotations, Mark mark) {
        this(scores, 0, annotations, mark);
    }

    /** A fact about each protein, by its code. It makes the columns {@code source_NAME} and {@code target_NAME}. */
    public sealed interface Annotation {
        String name();

        List<?> byCode();
    }

    public record Text(String name, List<String> byCode) implements Annotation {}

    public record Count(String name, List<Integer> byCode) implements Annotation {}

    /** A last column that tells the network's edges from other pairs. */
    public enum Mark {
        NONE("", "", ""),
        KNOWN("known", "true", "false"),
        KEPT_OR_ADDED("status", "kept", "added"),
        REMOVED("status", "removed", "removed");

        private final String label;
        private final String forEdge;
        private final String otherwise;

        Mark(String label, String forEdge, String otherwise) {
            this.label = label;
            this.forEdge = forEdge;
            this.otherwise = otherwise;
        }

        String text(boolean isEdge) {
            return isEdge ? forEdge : otherwise;
        }
    }

    public static Annotation degrees(Network network) {
        return new Count(
                "degree",
                IntStream.range(0, network.proteinCount())
                        .mapToObj(code -> network.degree(network.names().protein(code)))
                        .toList());
    }

    /** With the one score column {@code score}. */
    public static Columns scored(List<Annotation> annotations, Mark mark) {
        return new Columns(List.of("score"), annotations, mark);
    }

    /** One row, a cell for each of the {@link #labels}. */
    public List<Object> cells(PairTable table, int row) {
        List<Object> cells = new ArrayList<>(List.of(table.source(row), table.target(row)));
        for (int column = 0; column < scores.size(); column++) {
            cells.add(table.score(row, column));
        }
        for (Annotation annotation : annotations) {
            cells.add(annotation.byCode().get(table.sourceCodes()[row]));
            cells.add(annotation.byCode().get(table.targetCodes()[row]));
        }
        if (mark != Mark.NONE) {
            cells.add(mark.text(table.isKnown(row)));
        }
        return cells;
    }

    public List<String> labels() {
        List<String> labels = new ArrayList<>(List.of("source", "target"));
        labels.addAll(scores);
        for (Annotation annotation : annotations) {
            labels.addAll(List.of("source_" + annotation.name(), "target_" + annotation.name()));
        }
        if (mark != Mark.NONE) {
            labels.add(mark.label);
        }
        return labels;
    }
}
