package trihop.io.table;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the text of a cell means, to readers and writers alike. */
public final class Cells {
    public static final int MAX_NAME_CHARS = 1000;
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private Cells() {}

    /** Exact spellings only, since {@code na} and {@code nan} are fly genes. */
    public static boolean isMissing(String cell) {
        return switch (cell) {
            case "", "-", "NA", "N/A", "n/a", "#N/A", "NaN", "NULL", "null", "<NA>", "None" -> true;
            case "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NULL!", "#NUM!" -> true;
            default -> false;
        };
    }

    /** Where no name can stand, the spelling is free. The logarithm of an undetected 0 is -Inf. */
    public static boolean isMissingNumber(String cell) {
        return isMissing(cell)
                || cell.equalsIgnoreCase("nan")
                || cell.equalsIgnoreCase("na")
                || cell.equalsIgnoreCase("n.d.")
                || cell.equals("Filtered")
                || cell.equalsIgnoreCase("-inf");
    }

    public static boolean isWord(String cell) {
        return !isMissingNumber(cell) && !isNumber(cell);
    }

    /** The value of a decimal number, written with a point or a comma; otherwise NaN. */
    public static double number(String cell) {
        if (cell.length() <= 1) {
            return !cell.isEmpty() && cell.charAt(0) >= '0' && cell.charAt(0) <= '9'
                    ? cell.charAt(0) - '0'
                    : Double.NaN;
        }
        // Java would also take "NaN", hexadecimal and suffixes such as 1f.
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if ((c < '0' || c > '9') && ".,+-eE\u2212".indexOf(c) < 0) {
                return Double.NaN;
            }
        }
        try {
            return Double.parseDouble(cell.replace(',', '.').replace('\u2212', '-'));
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    public static boolean isNumber(String cell) {
        return !Double.isNaN(number(cell));
    }

    /** Why this cannot be a protein's name. */
    public static Optional<String> flawOfName(String name) {
        if (name.length() > MAX_NAME_CHARS) {
            return Optional.of("a name is longer than " + MAX_NAME_CHARS + " characters");
        }
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) == '\ufffd') {
                return Optional.of(quote(name) + " is not UTF-8 text; save the file as CSV or TSV in UTF-8");
            }
            if (name.charAt(i) < ' ') {
                return Optional.of(
                        quote(name)
                                + " holds a tab, line break or control character; look for an unclosed quote or mixed separators");
            }
        }
        return Optional.empty();
    }

    /** Text as a cell. What a spreadsheet would run as a formula gets an apostrophe. */
    public static String written(String text, char separator) {
        return quoted(needsGuard(text) ? "'" + text : text, separator);
    }

    /** Also quotes a # that would start a comment, and a formula behind a character that a spreadsheet may split at. */
    private static String quoted(String name, char separator) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean hidesFormula = (c == ',' || c == ';') && needsGuard(name.substring(i + 1));
            if (c == separator || c == '"' || c < ' ' || (c == '#' && i == 0) || hidesFormula) {
                return '"' + name.replace("\"", "\"\"") + '"';
            }
        }
        return name;
    }

    public static String unguard(String cell) {
        return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
    }

    // Looks past apostrophes, so that a name which already starts with one survives the round trip.
    private static boolean needsGuard(String name) {
        int first = 0;
        while (first < name.length() && name.charAt(first) == '\'') {
            first++;
        }
        return first < name.length() && FORMULA_STARTS.indexOf(name.charAt(first)) >= 0;
    }

    /** A cell for a one-line message. */
    public static String quote(String cell) {
        String shown = cell.length() > 40 ? cell.substring(0, 40) + "..." : cell;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }

    /** The first few cells, and how many more there are. */
    public static String quoteSome(Collection<String> cells, int most) {
        return cells.stream().limit(most).map(Cells::quote).collect(Collectors.joining(", "))
                + (cells.size() > most ? " and " + Counts.of(cells.size() - most) + " more" : "");
    }
}
