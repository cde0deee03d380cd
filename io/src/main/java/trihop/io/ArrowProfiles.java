package trihop.io;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import trihop.engine.ProfileTable;
import trihop.engine.RefusedException;
import trihop.io.table.ArrowTable;
import trihop.io.table.Cells;
import trihop.io.table.ColumnName;

/** The profiles in an Arrow table. The names are its first column of text, or else of identifiers, or else its first. */
final class ArrowProfiles {
    private ArrowProfiles() {}

    static ProfileTable read(ArrowTable table, List<String> dropped, List<String> remarks) {
        List<String> labels = table.labels;
        int nameColumn = IntStream.range(0, labels.size())
                .filter(table::isText)
                .findFirst()
                .orElseGet(() -> IntStream.range(0, labels.size())
                        .filter(column -> new ColumnName(labels.get(column)).isBareLabel())
                        .findFirst()
                        .orElse(0));
        if (labels.isEmpty() || !(table.isText(nameColumn) || table.isInteger(nameColumn))) {
            throw table.error("no column holds the proteins' names");
        }
        int[] columns = Conditions.choose(labels, nameColumn, table::isNumeric, dropped, remarks);
        if (columns.length < 2) {
            throw table.error("expected a name and at least two numbers");
        }
        ProfileTable profiles = new ProfileTable(columns.length);
        remarks.add("the names are column " + Cells.quote(labels.get(nameColumn)));
        double[] values = new double[columns.length];
        while (table.next()) {
            Arrays.setAll(values, i -> table.number(columns[i]));
            String name = table.text(nameColumn);
            if (name.isBlank()) {
                throw table.errorInRow("the row has no name");
            }
            try {
                profiles.add(name, values);
            } catch (RefusedException e) {
                throw table.errorInRow(String.valueOf(e.getMessage()));
            }
        }
        if (profiles.proteinCount() == 0) {
            throw table.error("there are no rows in it");
        }
        return profiles;
    }
}
