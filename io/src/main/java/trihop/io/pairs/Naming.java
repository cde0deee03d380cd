package trihop.io.pairs;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import trihop.io.table.Cells;
import trihop.io.table.Row;

/**
 * One way to name the first (0) or second (1) protein of a row.
 *
 * @param columns for each end, the columns that its name depends on
 * @param name gives "" for none
 */
record Naming(List<int[]> columns, BiFunction<Row, Integer, String> name) {
    /** The cells of two columns, if both exist. */
    static @Nullable Naming cells(int first, int second) {
        return first == PairRows.NO_COLUMN || second == PairRows.NO_COLUMN
                ? null
                : new Naming(
                        List.of(new int[] {first}, new int[] {second}),
                        (row, end) -> Cells.unguard(row.cell(end == 0 ? first : second)));
    }

    static @Nullable Naming edited(@Nullable Naming naming, UnaryOperator<String> edit) {
        return naming == null ? null : new Naming(naming.columns, (row, end) -> edit.apply(naming.of(row, end)));
    }

    String of(Row row, int end) {
        return name.apply(row, end);
    }
}
