package trihop.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;
import trihop.engine.network.Network;
import trihop.io.pairs.PairRows;
import trihop.io.table.Cells;
import trihop.io.table.Counts;

/** What the user should hear of a network's files: one line on what was read, and then any doubts. */
record NetworkNotes(Network network, List<EdgeRows> files, boolean weighted) {
    private static final int MANY_EDGES = 100;

    void tell(Notes notes) {
        notes.accept(summary());
        boolean allFromDatabases = true;
        for (EdgeRows file : files) {
            String where = file.rows.table.file + ": ";
            unusedScores(file.rows).ifPresent(hint -> notes.accept(where + hint));
            doubts(file).forEach(doubt -> notes.warn(where + doubt));
            allFromDatabases &= file.rows.hasSpecies();
        }
        new OddNames(network.names()).tell(allFromDatabases, notes);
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
        return Optional.of("the numbers in column " + (Cells.isNumber(choice) ? choice : Cells.quote(choice))
                + " are not weights; --weight " + (choice.contains(" ") ? "'" + choice + "'" : choice)
                + " makes them so");
    }

    private boolean hasOnePartner(String name) {
        OptionalInt protein = network.names().find(name);
        return protein.isPresent() && network.degree(protein.getAsInt()) == 1;
    }
}
