package trihop.io;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import trihop.io.names.Matches;
import trihop.io.names.Mentions;
import trihop.io.names.Resolver;
import trihop.io.table.Cells;
import trihop.io.table.ColumnChooser;
import trihop.io.table.Header;
import trihop.io.table.InputFile;
import trihop.io.table.InputTable;
import trihop.io.table.Role;
import trihop.io.table.Row;

/** The proteins that a table lists: in one column, or along its lines. */
public final class ProteinList {
    public final InputTable table;
    public final ColumnChooser columns;

    private final Resolver resolver;

    public ProteinList(InputFile file, Labels labels) {
        this(InputTable.of(file, Header.AUTO, cell -> labels.resolver().findAsWritten(cell).length > 0), labels);
    }

    ProteinList(InputTable table, Labels labels) {
        this.table = table;
        resolver = labels.resolver();
        columns = new ColumnChooser(table, resolver::find);
    }

    /** Matches the names in the rows that pass a test. */
    public Matches read(Predicate<Row> wanted) {
        IntPredicate listed = columns.list();
        OptionalInt speciesColumn = columns.headed(Role.SPECIES);
        List<String> names = new ArrayList<>();
        List<String> species = new ArrayList<>();
        for (Row row; (row = table.next()) != null; ) {
            if (wanted.test(row)) {
                // A name with a space in it has made the space look like a separator.
                String whole = String.join(" ", row.cells());
                List<String> cells = resolver.find(whole).length > 0
                        ? List.of(whole)
                        : IntStream.range(0, row.width())
                                .filter(listed)
                                .mapToObj(row::cell)
                                .toList();
                for (String cell : cells) {
                    if (!Cells.isMissing(cell)) {
                        names.add(Cells.unguard(cell));
                        species.add(speciesColumn.isPresent() ? row.cell(speciesColumn.getAsInt()) : "");
                    }
                }
            }
        }
        return resolver.match(List.of(new Mentions("", names, speciesColumn.isPresent() ? species : List.of())));
    }
}
