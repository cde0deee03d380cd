package trihop.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;
import trihop.io.table.ColumnName;

/** Chooses the columns of a table that are measurements, alike for text and Arrow. */
final class Conditions {
    private static final int MAX_SHOWN = 10;

    private Conditions() {}

    /**
     * The numeric columns but for the names, identifiers and the like, and those that the user dropped.
     *
     * @param labels by column; empty where there is none
     * @param dropped labels, or numbers from 1
     */
    static int[] choose(
            List<String> labels, int nameColumn, IntPredicate isNumeric, List<String> dropped, List<String> remarks) {
        boolean[] isDropped = new boolean[labels.size()];
        for (String choice : dropped) {
            int column = IntStream.range(0, labels.size())
                    .filter(c -> labels.get(c).equalsIgnoreCase(choice))
                    .findFirst()
                    .orElse(choice.matches("\\d{1,9}") ? Integer.parseInt(choice) - 1 : -1);
            if (column < 0 || column >= labels.size()) {
                throw new RefusedException("there is no column " + Cells.quote(choice) + " to drop");
            }
            isDropped[column] = true;
        }
        IntStream.Builder chosen = IntStream.builder();
        List<String> skipped = new ArrayList<>();
        for (int column = 0; column < labels.size(); column++) {
            String label = labels.get(column);
            if (column == nameColumn) {
                continue;
            }
            if (!isDropped[column] && isNumeric.test(column) && !new ColumnName(label).describesRow()) {
                chosen.add(column);
            } else {
                skipped.add(label.isEmpty() ? "column " + (column + 1) : Cells.quote(label));
            }
        }
        if (!skipped.isEmpty()) {
            remarks.add("left out " + String.join(", ", skipped.subList(0, Math.min(MAX_SHOWN, skipped.size())))
                    + (skipped.size() > MAX_SHOWN ? " and " + (skipped.size() - MAX_SHOWN) + " more" : ""));
        }
        return chosen.build().toArray();
    }
}
