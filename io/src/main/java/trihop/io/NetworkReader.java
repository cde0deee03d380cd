package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.sweep.Workers;
import trihop.io.pairs.PairFile;
import trihop.io.pairs.PairRows;
import trihop.io.pairs.RowFilter;
import trihop.io.pairs.TableOptions;

/**
 * Reads a network in any format. Bad input ends in a {@link RefusedException} that names the file and the line.
 *
 * @param weight the column of weights, by name or by number from 1; null for an unweighted network
 */
public record NetworkReader(
        TableOptions layout, RowFilter filter, @Nullable String weight, boolean keepSelfLoops) {
    public static final NetworkReader DEFAULT = new NetworkReader(TableOptions.AUTO, RowFilter.PHYSICAL, null, false);

    public NetworkReader withLayout(TableOptions other) {
        return new NetworkReader(other, filter, weight, keepSelfLoops);
    }

    public NetworkReader withFilter(RowFilter other) {
        return new NetworkReader(layout, other, weight, keepSelfLoops);
    }

    public NetworkReader withWeight(@Nullable String column) {
        return new NetworkReader(layout, filter, column, keepSelfLoops);
    }

    public Network read(Path path) {
        return read(path, note -> {});
    }

    /** Tells {@code notes} what was read, merged and skipped. */
    public Network read(Path path, Consumer<String> notes) {
        return read(List.of(path), Workers.allCores(), notes);
    }

    /** The union of several files. Each option applies to the files that can use it, and one of them must. */
    public Network read(List<Path> paths, Workers workers, Consumer<String> notes) {
        NetworkBuilder builder = Network.builder().keepSelfLoops(keepSelfLoops);
        List<EdgeRows> files = new ArrayList<>();
        for (Path path : paths) {
            try (PairFile file = PairFile.open(path, layout);
                    PairRows rows = file.edges(weight, workers)) {
                files.add(new EdgeRows(rows, this, builder));
                if (files.size() == paths.size()) {
                    refuseUnusedOptions(files);
                }
                files.getLast().read();
            }
        }
        Network network = builder.build();
        new NetworkNotes(network, files, weight != null).all().forEach(notes);
        return network;
    }

    private static void refuseUnusedOptions(List<EdgeRows> files) {
        for (String option : files.getFirst().unusedOptions) {
            if (files.stream().allMatch(file -> file.unusedOptions.contains(option))) {
                throw files.getFirst()
                        .rows
                        .error(option + " does not apply: "
                                + switch (option) {
                                    case "--taxon" -> "the file gives no taxa";
                                    case "--id" -> "the file has one kind of name; --columns chooses a plain list's";
                                    default -> "no column is plainly a score; name one with --weight";
                                });
            }
        }
    }
}
