package trihop.io;

import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;

/**
 * Reads an edge list. Bad input ends in a {@link RefusedException} that names the file and the line.
 *
 * @param weight the column of weights, by name or by number from 1; null for an unweighted network
 */
public record NetworkReader(TableOptions layout, @Nullable String weight, boolean keepSelfLoops) {
    public static final NetworkReader DEFAULT = new NetworkReader(TableOptions.AUTO, null, false);

    public Network read(Path path) {
        return read(path, note -> {});
    }

    /** Tells {@code notes} what was read, merged and skipped. */
    public Network read(Path path, Consumer<String> notes) {
        try (TextTable table = TextTable.open(path)) {
            PairRows rows = new PairRows(table, new PairLayout(table, layout, false));
            EdgeRows edges = new EdgeRows(table, rows, weight, keepSelfLoops);
            Network network = edges.read();
            notes.accept(Input.name(path) + ": " + String.join("; ", edges.summary(network)));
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

    /** A header in unfamiliar words shows itself as an edge whose proteins occur nowhere else. */
    private void warnOfUnknownHeader(Network network, PairRows rows, Consumer<String> notes) {
        Heading heading = rows.layout.heading;
        if (layout.header() == TableOptions.Header.AUTO && heading.header() == null && network.edgeCount() > 1) {
            Row first = heading.data().getFirst();
            String a = first.cell(rows.layout.first);
            String b = first.cell(rows.layout.second);
            if (hasOnePartner(network, a) && hasOnePartner(network, b)) {
                notes.accept("line " + first.line() + " was read as an edge between " + Cells.quote(a) + " and "
                        + Cells.quote(b) + "; if it is a header, add --header yes");
            }
        }
    }

    private static boolean hasOnePartner(Network network, String name) {
        OptionalInt protein = network.names().find(name);
        return protein.isPresent() && network.degree(protein.getAsInt()) == 1;
    }
}
