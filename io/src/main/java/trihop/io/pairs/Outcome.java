package trihop.io.pairs;

import java.util.Locale;
import java.util.Set;
import trihop.io.table.Cells;

/** What a cell says of whether a pair interacts. */
enum Outcome {
    YES,
    NO,
    /** Such as "autoactivator", or an empty cell. */
    OTHER_WORD,
    OTHER_NUMBER;

    private static final Set<String> POSITIVE = Set.of(
            "positive",
            "pos",
            "true",
            "t",
            "yes",
            "y",
            "+",
            "interacting",
            "interaction",
            "binding",
            "binder",
            "prs",
            "tp");
    private static final Set<String> NEGATIVE =
            Set.of("negative", "neg", "false", "f", "no", "n", "-", "rrs", "tn", "random", "decoy");

    static Outcome of(String cell) {
        double number = Cells.number(cell);
        if (!Double.isNaN(number)) {
            return number == 1 ? YES : number == 0 || number == -1 ? NO : OTHER_NUMBER;
        }
        String word = cell.toLowerCase(Locale.ROOT);
        if (POSITIVE.contains(word)) {
            return YES;
        }
        boolean negated = word.startsWith("no") && POSITIVE.contains(word.replaceFirst("^no[nt]?[-_ ]?", ""));
        return negated || NEGATIVE.contains(word) ? NO : OTHER_WORD;
    }

    Outcome opposite() {
        return this == YES ? NO : this == NO ? YES : this;
    }
}
