package trihop.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import trihop.engine.network.Network;
import trihop.io.pairs.PairRows;
import trihop.io.table.Cells;
import trihop.io.table.Counts;

/** What the user should hear of a network's files: one line on what was read, and then any doubts. */
record NetworkNotes(Network network, List<EdgeRows> files, boolean weighted) {
    private static final int MAX_SHOWN = 6;
    private static final int MANY_EDGES = 100;
    /** The months that MARCH1, SEPT2, DEC1, OCT4 and the like turn into, in English and German. */
    private static final String MONTH = "(Feb|Mar|Mrz|Mär|Apr|Sep|Oct|Okt|Nov|Dec|Dez)t?";

    private static final Pattern DATE = Pattern.compile("\\d{1,2}[-. ]+(?i:" + MONTH + ")(-\\d{2,4})?|" + MONTH
            + "-\\d\\d|\\d{4}-\\d\\d-\\d\\d( 00:00:00)?|\\d{1,2}[/.]\\d{1,2}[/.]\\d{4}");

    void tell(Notes notes) {
        notes.accept(summary());
        boolean allFromDatabases = true;
        for (EdgeRows file : files) {
            String where = file.rows.table.file + ": ";
            unusedScores(file.rows).ifPresent(hint -> notes.accept(where + hint));
            doubts(file).forEach(doubt -> notes.warn(where + doubt));
            allFromDatabases &= file.rows.hasSpecies();
        }
        // A database of several species has such names by design.
        examples(caseTwins(network.names().sorted()), "differ only in case, and are different proteins here")
                .ifPresent(allFromDatabases ? notes : notes::warn);
        examples(dates(), "look like gene symbols that a spreadsheet turned into dates")
                .ifPresent(notes::warn);
        examples(lists(), "look like lists of proteins, and each is read as one protein")
                .ifPresent(notes::warn);
        if (network.names().find("nan").isPresent()) {
            notes.warn(
                    "'nan' is read as a protein, since a fly gene has that name; if it marks a missing one, empty those cells");
        }
        if (network.edgeCount() >= MANY_EDGES && network.degree(0) == 1) {
            notes.warn("no protein has two partners, so the two columns may be two names of one protein");
        }
    }

    private String summary() {
        List<String> parts = new ArrayList<>();
        parts.add(Counts.of(network.proteinCount(), "protein") + ", " + Counts.of(network.edgeCount(), "edge"));
        List<String> names = new ArrayList<>();
        long edges = 0;
        long selfLoops = 0;
        long weightless = 0;
        for (EdgeRows file : files) {
            String where = files.size() == 1 ? "" : "in " + file.rows.table.file + ": ";
            List<String> remarks = file.rows.remarks();
            remarks.addAll(file.remarks);
            if (!remarks.isEmpty()) {
                parts.add(where + String.join("; ", remarks));
            }
            names.add(file.rows.table.file);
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

    private List<String> doubts(EdgeRows file) {
        List<String> doubts = file.rows.doubts();
        doubts.addAll(file.doubts);
        file.unusedOptions.forEach(option -> doubts.add(option + " does not apply to it"));
        // A header in unfamiliar words shows itself as an edge whose proteins occur nowhere else.
        List<String> first = file.rows.doubtfulFirstRow();
        if (!first.isEmpty() && network.edgeCount() > 1 && first.stream().allMatch(this::hasOnePartner)) {
            doubts.add("the first row was read as an edge between " + Cells.quote(first.get(0)) + " and "
                    + Cells.quote(first.get(1)) + "; if it is a header, add --header yes");
        }
        List<String> header = file.rows.doubtfulHeader();
        if (!header.isEmpty()
                && network.names().find(header.get(0)).isPresent()
                && network.names().find(header.get(1)).isPresent()) {
            doubts.add(Cells.quote(header.get(0)) + " and " + Cells.quote(header.get(1))
                    + " were taken for a header, but are proteins too; if they are an edge, add --header no");
        }
        return doubts;
    }

    private Optional<String> unusedScores(PairRows rows) {
        OptionalInt column = weighted || rows.table.labels.width < 3 ? OptionalInt.empty() : rows.scoreColumn();
        if (column.isEmpty()
                || rows.table.sample.count(column.getAsInt(), cell -> StringUtils.containsAny(cell, "23456789")) == 0
                || rows.table.sample.count(column.getAsInt(), cell -> Cells.number(cell) < 0) > 0) {
            return Optional.empty();
        }
        // A graph or a matrix has no columns that a user could count.
        String choice = rows.table.hasHeaderLine() || rows.table.labels.isEmpty()
                ? String.valueOf(column.getAsInt() + 1)
                : rows.table.labels.choice(column.getAsInt());
        return Optional.of("the numbers in column " + choice + " are not weights; --weight "
                + (choice.contains(" ") ? "'" + choice + "'" : choice) + " makes them so");
    }

    private boolean hasOnePartner(String name) {
        OptionalInt protein = network.names().find(name);
        return protein.isPresent() && network.degree(protein.getAsInt()) == 1;
    }

    /** The names that differ from another only in their letter case. */
    static List<String> caseTwins(List<String> names) {
        Map<String, String> byUpperCase = new HashMap<>();
        Set<String> twins = new TreeSet<>();
        for (String name : names) {
            String upper = name.toUpperCase(Locale.ROOT);
            String twin = upper.equals(name) ? null : byUpperCase.putIfAbsent(upper, name);
            if (twin != null && !twin.equals(name)) {
                twins.addAll(List.of(twin, name));
            }
        }
        for (int i = 0; i < names.size() && !byUpperCase.isEmpty(); i++) {
            String twin = byUpperCase.get(names.get(i));
            if (twin != null) {
                twins.addAll(List.of(names.get(i), twin));
            }
        }
        return twins.stream().sorted(String.CASE_INSENSITIVE_ORDER).toList();
    }

    private List<String> lists() {
        List<String> lists = new ArrayList<>();
        for (String name : network.names().sorted()) {
            if ((name.indexOf(',') > 0 || name.indexOf(';') > 0)
                    && Stream.of(StringUtils.split(name, ",;"))
                            .anyMatch(part -> network.names().find(part.strip()).isPresent())) {
                lists.add(name);
            }
        }
        return lists;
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
                : Optional.of("some names " + finding + ": " + Cells.quoteSome(names, MAX_SHOWN));
    }
}
