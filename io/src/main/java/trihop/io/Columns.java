package trihop.io;

import java.util.ArrayList;
import java.util.List;

/**
 * The columns of a table of pairs: {@code source}, {@code target}, the scores, and perhaps {@code known}.
 *
 * @param scores a label for each of the table's score columns
 */
public record Columns(List<String> scores, boolean known) {
    List<String> labels() {
        List<String> labels = new ArrayList<>(List.of("source", "target"));
        labels.addAll(scores);
        if (known) {
            labels.add("known");
        }
        return labels;
    }
}
