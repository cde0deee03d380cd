package trihop.io.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One {@code database:value(text)} of a PSI-MITAB cell, without quotes. The database is in lower case. */
record MitabField(String database, String value, String text) {
    /** The fields of a cell, which are joined by bars. Quotes protect bars, colons and brackets. */
    static List<MitabField> parse(String cell) {
        List<MitabField> fields = new ArrayList<>();
        StringBuilder[] parts = {new StringBuilder(), new StringBuilder(), new StringBuilder()};
        int part = 0;
        boolean quoted = false;
        // A spreadsheet doubles the quotes.
        String plain = cell.replace("\\\"", "").replace("\"\"", "\"");
        for (int at = 0; at <= plain.length(); at++) {
            char c = at < plain.length() ? plain.charAt(at) : '|';
            if (c == '"') {
                quoted = !quoted;
            } else if (c == '|' && (!quoted || at == plain.length())) {
                fields.add(of(parts[0].toString().strip(), parts[1].toString().strip(), parts[2].toString()));
                Stream.of(parts).forEach(each -> each.setLength(0));
                part = 0;
            } else if (!quoted && ((c == ':' && part == 0) || (c == '(' && part == 1))) {
                part++;
            } else {
                parts[part].append(c);
            }
        }
        return fields;
    }

    private static MitabField of(String database, String value, String text) {
        return value.isEmpty()
                ? new MitabField("", database, "")
                : new MitabField(
                        database.toLowerCase(Locale.ROOT),
                        value,
                        text.endsWith(")") ? text.substring(0, text.length() - 1) : text);
    }

    boolean isEntrez() {
        return database.contains("entrez") && isNumber();
    }

    boolean isNumber() {
        return !value.isEmpty() && value.chars().allMatch(c -> c >= '0' && c <= '9');
    }
}
