package trihop.io;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trihop.engine.ProfileTable;
import trihop.io.names.Resolver;
import trihop.io.table.Header;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;

/** Reads a table with a row for each protein and a column for each condition. */
public final class ProfileReader {
    private ProfileReader() {}

    /**
     * Tells {@code notes} what was read and skipped.
     *
     * @param dropped columns to leave out, by label or by number from 1
     */
    public static ProfileTable read(Path path, Header header, List<String> dropped, Consumer<String> notes) {
        return read(
                path, new ProfileOptions(header, dropped, null, List.of(), ProfileOptions.Replicates.REFUSE), notes);
    }

    public static ProfileTable read(Path path, ProfileOptions options, Consumer<String> notes) {
        return read(path, options, null, notes);
    }

    /** The rows are named by the column that has the most of a network's names, if one is given. */
    public static ProfileTable read(
            Path path, ProfileOptions options, @Nullable Resolver network, Consumer<String> notes) {
        try (InputFile file = InputFile.open(path)) {
            return new ProfileRows(InputTable.of(file, options.header(), cell -> false), options, network)
                    .read(Notes.of(notes));
        }
    }
}
