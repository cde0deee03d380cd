package trihop.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;

/** What a table's columns are called, and the look-up of one that a user or a format names. */
public final class ColumnLabels {
    private static final int MAX_LISTED = 25;

    public final int width;
    private final String file;

    /** By column; empty without a header. */
    private final List<String> labels;

    private final List<ColumnName> names;

    ColumnLabels(String file, List<String> labels, int width) {
        this.file = file;
        this.labels = labels;
        this.width = width;
        names = new ArrayList<>();
        labels.forEach(label -> names.add(new ColumnName(label)));
    }

    public boolean isEmpty() {
        return labels.isEmpty();
    }

    /** How many columns have a label, if only an empty one. */
    public int count() {
        return labels.size();
    }

    public String of(int column) {
        return column < labels.size() ? labels.get(column) : "";
    }

    /** For a message: the label, or else the number. */
    public String describe(int column) {
        return of(column).isEmpty() ? "column " + (column + 1) : Cells.quote(of(column));
    }

    /** What a user may type to choose this column. */
    public String choice(int column) {
        return of(column).matches("[\\w .-]*[a-zA-Z][\\w .-]*") && labels.indexOf(of(column)) == column
                ? of(column)
                : String.valueOf(column + 1);
    }

    public ColumnName name(int column) {
        return column < names.size() ? names.get(column) : new ColumnName("");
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

    /** The column with this number from 1, or with this label. */
    public OptionalInt lookUp(String choice) {
        int number = choice.matches("\\d{1,9}") ? Integer.parseInt(choice) : 0;
        return number >= 1 && number <= width ? OptionalInt.of(number - 1) : find(choice);
    }

    public int choose(String choice) {
        return lookUp(choice)
                .orElseThrow(() ->
                        new RefusedException(file + ": there is no column " + Cells.quote(choice) + "; choose from "
                                + (labels.isEmpty() ? "1 to " + width : Cells.quoteSome(labels, 2 * MAX_LISTED))));
    }

    public int[] chooseTwo(List<String> choices) {
        if (choices.size() != 2 || choose(choices.get(0)) == choose(choices.get(1))) {
            throw new RefusedException(file + ": --columns takes two different columns, by name or by number");
        }
        return new int[] {choose(choices.get(0)), choose(choices.get(1))};
    }

    /** Each column's number and label, with its first cell. */
    String listing(Sample sample) {
        return IntStream.range(0, Math.min(width, MAX_LISTED))
                        .mapToObj(column -> (column + 1)
                                + (of(column).isEmpty() ? "" : " " + Cells.quote(of(column)))
                                + (sample.size() == 0
                                        ? ""
                                        : " ("
                                                + Cells.quote(
                                                        sample.rows().getFirst().cell(column)) + ")"))
                        .collect(Collectors.joining(", "))
                + (width > MAX_LISTED ? " and " + (width - MAX_LISTED) + " more" : "");
    }
}
