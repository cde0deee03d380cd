package trihop.io;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import trihop.engine.network.Names;
import trihop.io.table.Cells;

/** The names in a network that may not be what their file meant. */
final class OddNames {
    private static final int MAX_SHOWN = 6;

    /** The months that MARCH1, SEPT2, DEC1, OCT4 and the like turn into, in English and German. */
    private static final String MONTH = "(Feb|Mar|Mrz|Mär|Apr|Sep|Oct|Okt|Nov|Dec|Dez)t?";

    private static final Pattern DATE = Pattern.compile("\\d{1,2}[-. ]+(?i:" + MONTH + ")(-\\d{2,4})?|" + MONTH
            + "-\\d\\d|\\d{4}-\\d\\d-\\d\\d( 00:00:00)?|\\d{1,2}[/.]\\d{1,2}[/.]\\d{4}");

    private final Names names;

    /** Those with more than capitals and digits. A short run has no time to examine the rest. */
    private final List<String> unusual = new ArrayList<>();

    OddNames(Names names) {
        this.names = names;
        for (int x = 0; x < names.count(); x++) {
            if (!isCapitalsAndDigits(names.of(x))) {
                unusual.add(names.of(x));
            }
        }
        Collections.sort(unusual);
    }

    private static boolean isCapitalsAndDigits(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if ((c < '0' || c > '9') && (c < 'A' || c > 'Z')) {
                return false;
            }
        }
        return true;
    }

    /** @param hasSpecies whether the files state species, so that names may differ in case by design */
    void tell(boolean hasSpecies, Notes notes) {
        if (unusual.isEmpty()) {
            return;
        }
        Map<String, String> byUpperCase = new HashMap<>();
        Set<String> twins = new TreeSet<>();
        List<String> dates = new ArrayList<>();
        List<String> lists = new ArrayList<>();
        for (String name : unusual) {
            String upper = name.toUpperCase(Locale.ROOT);
            String twin = upper.equals(name)
                    ? null
                    : names.find(upper).isPresent() ? upper : byUpperCase.putIfAbsent(upper, name);
            if (twin != null) {
                twins.addAll(List.of(twin, name));
            }
            if (isDate(name)) {
                dates.add(name);
            }
            if (isList(name)) {
                lists.add(name);
            }
        }
        report(
                twins.stream().sorted(String.CASE_INSENSITIVE_ORDER).toList(),
                "differ only in case, and are different proteins here",
                hasSpecies ? notes : notes::warn);
        report(dates, "look like gene symbols that a spreadsheet turned into dates", notes::warn);
        report(lists, "look like lists of proteins, and each is read as one protein", notes::warn);
        if (names.find("nan").isPresent()) {
            notes.warn(
                    "'nan' is read as a protein, since a fly gene has that name; if it marks a missing one, empty those cells");
        }
    }

    private static boolean isDate(String name) {
        return (name.charAt(0) <= '9' || name.length() == "Mar-01".length())
                && StringUtils.containsAny(name, "-/.")
                && DATE.matcher(name).matches();
    }

    private boolean isList(String name) {
        return (name.indexOf(',') > 0 || name.indexOf(';') > 0)
                && Stream.of(StringUtils.split(name, ",;"))
                        .anyMatch(part -> names.find(part.strip()).isPresent());
    }

    private static void report(List<String> odd, String finding, Consumer<String> listener) {
        if (!odd.isEmpty()) {
            listener.accept("some names " + finding + ": " + Cells.quoteSome(odd, MAX_SHOWN));
        }
    }
}
