package trihop.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;

/** What a table's columns are called, and the choice of columns by name or number. */
public final class ColumnLabels {
    public final int width;
    private final String file;

    /** By column; empty without a header. */
    private final List<String> labels;

    public ColumnLabels(String file, List<String> labels, int width) {
        this.file = file;
        this.labels = labels;
        this.width = width;
    }

    public boolean isEmpty() {
        return labels.isEmpty();
    }

    public String of(int column) {
        return column < labels.size() ? labels.get(column) : "";
    }

    /** For a note on which columns were read. */
    public String both(int first, int second) {
        return "the proteins under " + Cells.quote(of(first)) + " and " + Cells.quote(of(second));
    }

    public ColumnName name(int column) {
        return new ColumnName(of(column));
    }

    /** Whether a column of numbers has no label, or one that says it only counts or identifies the rows. */
    public boolean isIndex(int column) {
        return of(column).isEmpty() || name(column).describesRow();
    }

    /** The first column with this label, whatever its letter case and punctuation. */
    public OptionalInt find(String label) {
        int exact = labels.indexOf(label);
        String wanted = plain(label);
        return exact >= 0
                ? OptionalInt.of(exact)
                : IntStream.range(0, labels.size())
                        .filter(column -> !wanted.isEmpty() && plain(of(column)).equals(wanted))
                        .findFirst();
    }

    /** Only the letters and digits, in lower case. */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                plain.append(Character.toLowerCase(text.charAt(i)));
            }
        }
        return plain.toString();
    }

    /** The column with this label, or with this number from 1. */
    public int choose(String choice) {
        int number = choice.matches("\\d{1,9}") ? Integer.parseInt(choice) : 0;
        return number >= 1 && number <= width
                ? number - 1
                : find(choice)
                        .orElseThrow(() -> new RefusedException(
                                file + ": there is no column " + Cells.quote(choice) + "; choose from "
                                        + (labels.isEmpty()
                                                ? "1 to " + width
                                                : String.join(
                                                        ", ",
                                                        labels.stream()
                                                                .map(Cells::quote)
                                                                .toList()))));
    }

    /** The two columns of proteins that the user chose, or else the first two that are labelled as a pair. */
    public Optional<int[]> ends(List<String> choices) {
        if (!choices.isEmpty()) {
            if (choices.size() != 2 || choose(choices.get(0)) == choose(choices.get(1))) {
                throw new RefusedException(file + ": --columns takes two different columns, such as 1,2");
            }
            return Optional.of(new int[] {choose(choices.get(0)), choose(choices.get(1))});
        }
        List<ColumnName> names = new ArrayList<>();
        for (int column = 0; column < labels.size(); column++) {
            names.add(name(column));
        }
        for (int a = 0; a < names.size(); a++) {
            for (int b = a + 1; b < names.size(); b++) {
                if (names.get(a).isOtherEndOf(names.get(b))) {
                    return Optional.of(new int[] {a, b});
                }
            }
        }
        return Optional.empty();
    }
}
