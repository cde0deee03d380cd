package trihop.io;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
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

    /** Warnings go to the platform's logger, which prints them on standard error unless it is set up otherwise. */
    public Network read(Path path) {
        return read(path, Notes.LOGGED_WARNINGS);
    }

    /** Tells {@code notes} what was read, merged and skipped, and gives it any {@linkplain Notes warnings}. */
    public Network read(Path path, Consumer<String> notes) {
        return read(List.of(path), Workers.allCores(), notes);
    }

    /** The union of several files. Each option applies to the files that can use it, and one of them must. */
    public Network read(List<Path> paths, Workers workers, Consumer<String> notes) {
        return load(paths, NameHints.NONE, workers, notes).network();
    }

    /** The same with its labels, through which each later file is matched to the earlier ones. */
    public LabelledNetwork load(List<Path> paths, NameHints hints, Workers workers, Consumer<String> notes) {
        NetworkUnion union = new NetworkUnion(this, hints);
        for (Path path : paths) {
            try (PairFile file = PairFile.open(path, layout, null)) {
                EdgeRows edges = new EdgeRows(file.edges(filter.where().isEmpty(), weight, workers), this, union);
                if (union.files.size() == paths.size() - 1) {
                    refuseUnusedOptions(edges, union.files);
                }
                union.add(edges);
            }
        }
        return union.build(weight != null, workers, Notes.of(notes));
    }

    private static void refuseUnusedOptions(EdgeRows last, List<EdgeRows> earlier) {
        for (String option : last.unusedOptions) {
            if (earlier.stream().allMatch(file -> file.unusedOptions.contains(option))) {
                PairRows rows = earlier.isEmpty() ? last.rows : earlier.getFirst().rows;
                throw switch (option) {
                    case "--taxon" ->
                        rows.table.error(
                                "--taxon does not apply: the file gives no taxa. To choose among the species of a second file, use --species");
                    case "--id" ->
                        rows.table.error(
                                "--id does not apply: the file has one kind of name; --columns chooses a plain list's");
                    case "--min-score" ->
                        rows.columns.refusal(
                                "--min-score does not apply: no column is plainly a score",
                                "Filter by any of them with --where 'COLUMN>=X'");
                    default -> rows.columns.refusal(option + " does not apply: there is no such column", "");
                };
            }
        }
    }
}
