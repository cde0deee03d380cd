package trihop.io;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;

/**
 * Reads an edge list. Bad input ends in a {@link RefusedException} that names the file and the line.
 *
 * @param weight the column of weights, by name or by number from 1; null for an unweighted network
 */
public record NetworkReader(TableOptions layout, @Nullable String weight, boolean keepSelfLoops) {
    public static final NetworkReader DEFAULT = new NetworkReader(TableOptions.AUTO, null, false);

    private static final int MAX_NAME_CHARS = 1000;

    public Network read(Path path) {
        return read(path, note -> {});
    }

    /** Tells {@code notes} what was read, merged and skipped. */
    public Network read(Path path, Consumer<String> notes) {
        try (TextTable table = TextTable.open(path)) {
            PairRows rows = new PairRows(table, layout);
            NetworkBuilder builder = Network.builder().keepSelfLoops(keepSelfLoops);
            Tally tally = addEdges(table, rows, builder);
            if (builder.proteinCount() == 0) {
                throw table.error("there are no edges in it");
            }
            Network network = builder.build();
            notes.accept(Input.name(path) + ": " + String.join("; ", summary(network, rows, tally)));
            warnOfUnknownHeader(network, rows, notes);
            if (weight == null) {
                rows.layout
                        .numericColumn()
                        .ifPresent(column -> notes.accept("column " + (column + 1)
                                + " holds numbers and is not used; --weight " + (column + 1) + " makes them weights"));
            }
            return network;
        }
    }

    private static final class Tally {
        long edges;
        long selfLoops;
        long weightless;
    }

    private Tally addEdges(TextTable table, PairRows rows, NetworkBuilder builder) {
        WeightColumn weights =
                weight == null ? null : new WeightColumn(table, weightColumn(table, rows.layout, weight));
        Tally tally = new Tally();
        for (Row row; (row = rows.next()) != null; ) {
            addEdge(table, row, rows.source(row), rows.target(row), weights, builder, tally);
        }
        if (weights != null) {
            weights.finish();
        }
        return tally;
    }

    private static void addEdge(
            TextTable table,
            Row row,
            String a,
            String b,
            @Nullable WeightColumn weights,
            NetworkBuilder builder,
            Tally tally) {
        double value = weights == null ? 1 : weights.read(row);
        int proteins = builder.proteinCount();
        try {
            if (weights == null) {
                builder.addEdge(a, b);
            } else {
                builder.addEdge(a, b, value);
            }
        } catch (RefusedException e) {
            throw table.error(row, String.valueOf(e.getMessage()));
        }
        if (builder.proteinCount() > proteins) {
            checkName(table, row, a);
            checkName(table, row, b);
        }
        if ((float) value == 0) {
            tally.weightless++;
        } else if (a.equals(b)) {
            tally.selfLoops++;
        } else {
            tally.edges++;
        }
    }

    private static int weightColumn(TextTable table, PairLayout layout, String choice) {
        int column = layout.column(choice);
        if (column == layout.first || column == layout.second) {
            throw table.error("column " + Cells.quote(choice) + " holds proteins, so it cannot be the weight");
        }
        return column;
    }

    private static void checkName(TextTable table, Row row, String name) {
        if (name.length() > MAX_NAME_CHARS) {
            throw table.error(row, "a name is longer than " + MAX_NAME_CHARS + " characters");
        }
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) == '\ufffd') {
                throw table.error(row, Cells.quote(name) + " is not UTF-8 text; save the file as CSV or TSV in UTF-8");
            }
            if (name.charAt(i) < ' ') {
                throw table.error(
                        row,
                        Cells.quote(name) + " holds a tab, line break or control character;"
                                + " look for an unclosed quote or mixed separators");
            }
        }
    }

    private List<String> summary(Network network, PairRows rows, Tally tally) {
        List<String> parts = rows.remarks();
        parts.addFirst(Counts.of(network.proteinCount(), "protein") + ", " + Counts.of(network.edgeCount(), "edge"));
        if (tally.edges > network.edgeCount()) {
            parts.add("merged " + Counts.of(tally.edges - network.edgeCount(), "repeated pair"));
        }
        if (tally.selfLoops > 0) {
            parts.add(
                    keepSelfLoops
                            ? "kept " + Counts.of(network.selfLoopCount(), "self-loop")
                            : "dropped " + Counts.of(tally.selfLoops, "self-loop"));
        }
        if (tally.weightless > 0) {
            parts.add("skipped " + Counts.of(tally.weightless, "row") + " of weight 0");
        }
        return parts;
    }

    /** A header in unfamiliar words shows itself as an edge whose proteins occur nowhere else. */
    private void warnOfUnknownHeader(Network network, PairRows rows, Consumer<String> notes) {
        Heading heading = rows.layout.heading;
        if (layout.header() == TableOptions.Header.AUTO && heading.header() == null && network.edgeCount() > 1) {
            Row first = heading.data().getFirst();
            if (hasOnePartner(network, rows.source(first)) && hasOnePartner(network, rows.target(first))) {
                notes.accept("line " + first.line + " was read as an edge between " + Cells.quote(rows.source(first))
                        + " and " + Cells.quote(rows.target(first)) + "; if it is a header, add --header yes");
            }
        }
    }

    private static boolean hasOnePartner(Network network, String name) {
        return network.names().find(name).stream().anyMatch(protein -> network.degree(protein) == 1);
    }
}
