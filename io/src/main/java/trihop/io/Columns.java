package trihop.io;

import java.util.ArrayList;
import java.util.List;

/**
 * The columns of a table of pairs: {@code source}, {@code target}, the scores, and perhaps a mark.
 *
 * @param scores a label for each of the table's score columns
 */
public record Columns(List<String> scores, Mark mark) {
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

    /** With the one score column {@code score}. */
    public static Columns scored(Mark mark) {
        return new Columns(List.of("score"), mark);
    }

    List<String> labels() {
        List<String> labels = new ArrayList<>(List.of("source", "target"));
        labels.addAll(scores);
        if (mark != Mark.NONE) {
            labels.add(mark.label);
        }
        return labels;
    }
}
