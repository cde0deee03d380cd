package trihop.io.table;

import java.util.List;
import java.util.Set;

/** Sets of header words, written as one text. */
final class Vocabulary {
    private Vocabulary() {}

    static Set<String> of(String words) {
        return Set.copyOf(List.of(words.split(" ", -1)));
    }
}
