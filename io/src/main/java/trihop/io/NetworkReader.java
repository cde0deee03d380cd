package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;

/**
 * Reads edge lists, as text or Arrow. Bad input ends in a {@link RefusedException} that names the file and the line.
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
        return read(List.of(path), notes);
    }

    /** The union of several files. */
    public Network read(List<Path> paths, Consumer<String> notes) {
        NetworkBuilder builder = Network.builder().keepSelfLoops(keepSelfLoops);
        List<PairRows> files = new ArrayList<>();
        List<EdgeRows> counts = new ArrayList<>();
        for (Path path : paths) {
            try (PairRows rows = PairRows.open(path, layout, null)) {
                files.add(rows);
                counts.add(new EdgeRows(rows, weight, builder));
                counts.getLast().read();
            }
        }
        Network network = builder.build();
        notes.accept(summary(network, files, counts));
        for (PairRows rows : files) {
            String where = files.size() == 1 ? "" : rows.file + ": ";
            hints(network, rows).forEach(hint -> notes.accept(where + hint));
        }
        return network;
    }

    private static String summary(Network network, List<PairRows> files, List<EdgeRows> counts) {
        List<String> parts = new ArrayList<>();
        parts.add(Counts.of(network.proteinCount(), "protein") + ", " + Counts.of(network.edgeCount(), "edge"));
        List<String> names = new ArrayList<>();
        long edges = 0;
        long selfLoops = 0;
        long weightless = 0;
        for (int i = 0; i < files.size(); i++) {
            String where = files.size() == 1 ? "" : " in " + files.get(i).file;
            files.get(i).remarks().forEach(remark -> parts.add(remark + where));
            names.add(files.get(i).file);
            edges += counts.get(i).edges;
            selfLoops += counts.get(i).selfLoops;
            weightless += counts.get(i).weightless;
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

    private List<String> hints(Network network, PairRows rows) {
        List<String> hints = new ArrayList<>();
        rows.doubtfulFirstRow().ifPresent(row -> {
            // A header in unfamiliar words shows itself as an edge whose proteins occur nowhere else.
            List<String> ends = IntStream.range(0, row.width())
                    .filter(rows::holdsProteins)
                    .mapToObj(row::cell)
                    .filter(name -> hasOnePartner(network, name))
                    .map(Cells::quote)
                    .toList();
            if (ends.size() == 2 && network.edgeCount() > 1) {
                hints.add("line " + row.line() + " was read as an edge between " + String.join(" and ", ends)
                        + "; if it is a header, add --header yes");
            }
        });
        int[] numeric = weight == null ? rows.numericColumns() : new int[0];
        if (numeric.length > 0) {
            hints.add("column " + (numeric[0] + 1) + " holds numbers and is not used; --weight " + (numeric[0] + 1)
                    + " makes them weights");
        }
        return hints;
    }

    private static boolean hasOnePartner(Network network, String name) {
        OptionalInt protein = network.names().find(name);
        return protein.isPresent() && network.degree(protein.getAsInt()) == 1;
    }
}
