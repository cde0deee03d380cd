package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import trihop.engine.ProfileTable;
import trihop.io.table.ArrowTable;
import trihop.io.table.Counts;
import trihop.io.table.Header;
import trihop.io.table.Input;
import trihop.io.table.TextTable;

/** Reads a table with a row for each protein and a column for each condition, as text or Arrow. */
public final class ProfileReader {
    private ProfileReader() {}

    /**
     * Tells {@code notes} what was read and skipped.
     *
     * @param dropped columns to leave out, by label or by number from 1
     */
    public static ProfileTable read(Path path, Header header, List<String> dropped, Consumer<String> notes) {
        List<String> remarks = new ArrayList<>();
        ProfileTable table = Input.read(path, (file, in) -> {
            if (!ArrowTable.isArrow(in)) {
                return new TextProfiles(new TextTable(file, in), header, remarks).read(dropped);
            }
            try (ArrowTable arrow = new ArrowTable(path, in)) {
                return ArrowProfiles.read(arrow, dropped, remarks);
            }
        });
        if (table.missingCellCount() > 0) {
            remarks.add(Counts.of(table.missingCellCount(), "missing cell") + ", left out pair by pair");
        }
        remarks.addFirst(
                Counts.of(table.proteinCount(), "protein") + ", " + Counts.of(table.conditionCount(), "condition"));
        notes.accept(Input.name(path) + ": " + String.join("; ", remarks));
        return table;
    }
}
