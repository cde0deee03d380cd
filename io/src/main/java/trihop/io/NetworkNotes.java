package trihop.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import trihop.engine.network.Network;
import trihop.io.pairs.PairRows;
import trihop.io.table.Cells;
import trihop.io.table.Counts;

/** What the user should hear of a network's files: one line on what was read, and then any doubts. */
record NetworkNotes(Network network, List<EdgeRows> files, boolean weighted) {
    private static final int MAX_SHOWN = 6;
    /** The months that MARCH1, SEPT2, DEC1, OCT4 and the like turn into, in English and German. */
    private static final String MONTH = "(Feb|Mar|Mrz|Mär|Apr|Sep|Oct|Okt|Nov|Dec|Dez)t?";

    private static final Pattern DATE = Pattern.compile("\\d{1,2}[-. ]+(?i:" + MONTH + ")(-\\d{2,4})?|" + MONTH
            + "-\\d\\d|\\d{4}-\\d\\d-\\d\\d( 00:00:00)?|\\d{1,2}[/.]\\d{1,2}[/.]\\d{4}");

    List<String> all() {
        List<String> notes = new ArrayList<>(List.of(summary()));
        for (EdgeRows file : files) {
            String where = files.size() == 1 ? "" : file.rows.file + ": ";
            hints(file.rows).forEach(hint -> notes.add(where + hint));
            file.unusedOptions.forEach(option -> notes.add(where + option + " does not apply to it"));
        }
        examples(caseTwins(), "differ only in case, and are different proteins here")
                .ifPresent(notes::add);
        examples(dates(), "look like gene symbols that a spreadsheet turned into dates")
                .ifPresent(notes::add);
        if (network.names().find("nan").isPresent()) {
            notes.add(
                    "'nan' is read as a protein, since a fly gene has that name; if it marks a missing one, empty those cells");
        }
        return notes;
    }

    private String summary() {
        List<String> parts = new ArrayList<>();
        parts.add(Counts.of(network.proteinCount(), "protein") + ", " + Counts.of(network.edgeCount(), "edge"));
        List<String> names = new ArrayList<>();
        long edges = 0;
        long selfLoops = 0;
        long weightless = 0;
        for (EdgeRows file : files) {
            String where = files.size() == 1 ? "" : " in " + file.rows.file;
            file.rows.remarks().forEach(remark -> parts.add(remark + where));
            names.add(file.rows.file);
            edges += file.edges;
            selfLoops += file.selfLoops;
            weightless += file.weightless;
        }
        if (edges > network.edgeCount()) {
            parts.add("merged " + Counts.of(edges - network.edgeCount(), "repeated pair"));
        }
        if (network.selfLoopCount() > 0) {
            parts.add("kept " + Counts.of(network.selfLoopCount(), "self-loop"));
        } else if (selfLoops > 0) {
            parts.add("dropped " + Counts.of(selfLoops, "self-loop"));
        }
        if (weightless > 0) {
            parts.add("skipped " + Counts.of(weightless, "row") + " of weight 0");
        }
        return String.join(" + ", names) + ": " + String.join("; ", parts);
    }

    private List<String> hints(PairRows rows) {
        List<String> hints = new ArrayList<>();
        rows.doubtfulFirstRow().ifPresent(row -> {
            // A header in unfamiliar words shows itself as an edge whose proteins occur nowhere else.
            List<String> ends = IntStream.range(0, row.width())
                    .filter(rows::holdsProteins)
                    .mapToObj(row::cell)
                    .filter(this::hasOnePartner)
                    .map(Cells::quote)
                    .toList();
            if (ends.size() == 2 && network.edgeCount() > 1) {
                hints.add("line " + row.line() + " was read as an edge between " + String.join(" and ", ends)
                        + "; if it is a header, add --header yes");
            }
        });
        int[] numeric = weighted ? new int[0] : rows.numericColumns();
        if (numeric.length > 0) {
            hints.add("the numbers in column " + (numeric[0] + 1) + " are not weights; --weight " + (numeric[0] + 1)
                    + " makes them so");
        }
        return hints;
    }

    private boolean hasOnePartner(String name) {
        OptionalInt protein = network.names().find(name);
        return protein.isPresent() && network.degree(protein.getAsInt()) == 1;
    }

    private List<String> caseTwins() {
        Map<String, String> byUpperCase = new HashMap<>();
        Set<String> twins = new LinkedHashSet<>();
        for (String name : network.names().sorted()) {
            String upper = name.toUpperCase(Locale.ROOT);
            if (!upper.equals(name)) {
                String twin = network.names().find(upper).isPresent() ? upper : byUpperCase.putIfAbsent(upper, name);
                twins.addAll(twin == null ? List.of() : List.of(twin, name));
            }
        }
        return List.copyOf(twins);
    }

    private List<String> dates() {
        List<String> dates = new ArrayList<>();
        for (String name : network.names().sorted()) {
            // The pattern is too slow for every name in a short run.
            if (!name.isEmpty()
                    && (name.charAt(0) <= '9' || name.length() == "Mar-01".length())
                    && hasPunctuation(name)
                    && DATE.matcher(name).matches()) {
                dates.add(name);
            }
        }
        return dates;
    }

    private static boolean hasPunctuation(String name) {
        return name.indexOf('-') > 0 || name.indexOf('/') > 0 || name.indexOf('.') > 0;
    }

    private static Optional<String> examples(List<String> names, String finding) {
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of("some names " + finding + ": "
                        + String.join(
                                ", ",
                                names.stream()
                                        .limit(MAX_SHOWN)
                                        .map(Cells::quote)
                                        .toList())
                        + (names.size() > MAX_SHOWN ? " and " + Counts.of(names.size() - MAX_SHOWN) + " more" : ""));
    }
}
