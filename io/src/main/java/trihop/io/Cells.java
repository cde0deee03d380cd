package trihop.io;

/** What the text of a cell means, to readers and writers alike. */
final class Cells {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private Cells() {}

    /** Exact spellings only, since {@code na} and {@code nan} are fly genes. */
    static boolean isMissing(String cell) {
        return switch (cell) {
            case "", "-", "NA", "N/A", "n/a", "#N/A", "NaN", "NULL", "null", "<NA>" -> true;
            default -> false;
        };
    }

    /** Where no name can stand, the spelling is free. */
    static boolean isMissingNumber(String cell) {
        return isMissing(cell) || cell.equalsIgnoreCase("nan") || cell.equalsIgnoreCase("na");
    }

    static boolean isWord(String cell) {
        return !isMissingNumber(cell) && !isNumber(cell);
    }

    /** The value of a decimal number, written with a point or a comma; otherwise NaN. */
    static double number(String cell) {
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

    static boolean isNumber(String cell) {
        return !Double.isNaN(number(cell));
    }

    /** Text as a cell. What a spreadsheet would run as a formula gets an apostrophe. */
    static String written(String text, char separator) {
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

    static String unguard(String cell) {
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
    static String quote(String cell) {
        String shown = cell.length() > 40 ? cell.substring(0, 40) + "..." : cell;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }
}
