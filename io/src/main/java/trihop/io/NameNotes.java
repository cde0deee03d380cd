package trihop.io;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import trihop.io.table.Cells;

/** Looks up the names in one file, and remembers those that the user should hear of. */
final class NameNotes {
    private static final int MAX_SHOWN = 20;

    private final Set<String> unknown = new LinkedHashSet<>();
    private final Set<String> shared = new LinkedHashSet<>();

    int[] find(Labels labels, String name) {
        int[] proteins = labels.find(name);
        if (proteins.length != 1) {
            (proteins.length == 0 ? unknown : shared).add(name);
        }
        return proteins;
    }

    int unknownCount() {
        return unknown.size();
    }

    /** To follow a phrase. */
    String unknownExamples() {
        return examples(unknown);
    }

    Optional<String> sharedLabels() {
        return shared.isEmpty()
                ? Optional.empty()
                : Optional.of("took every protein of a shared label" + examples(shared));
    }

    private static String examples(Set<String> names) {
        List<String> shown = names.stream().limit(MAX_SHOWN).map(Cells::quote).toList();
        return shown.isEmpty()
                ? ""
                : ": " + String.join(", ", shown) + (names.size() > shown.size() ? " and more" : "");
    }
}
