package trihop.io.evidence;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import trihop.io.ProteinList;
import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.InputTable;
import trihop.io.table.Role;
import trihop.io.table.Row;

/** Passes the rows of essential genes, by the column that tells them from the others. Without one, every row is essential. */
final class EssentialColumn implements Predicate<Row> {
    private static final Set<String> YES = Set.of("e", "essential", "inviable", "lethal");
    private static final Set<String> NO =
            Set.of("ne", "nonessential", "notessential", "viable", "c", "conditional", "conditiondependent");
    private static final Set<String> UNKNOWN = Set.of("u", "unknown", "nd", "na", "");

    /** These tell nothing without a header. */
    private static final Set<String> PLAIN_YES = Set.of("yes", "y", "true", "1");

    private static final Set<String> PLAIN_NO = Set.of("no", "n", "false", "0");

    /** The rows that say that it is not known. */
    long unknown;

    /** Whether nothing tells which are essential but scores of both signs, for which no cut-off is known. */
    final boolean hasScores;

    private final boolean negated;
    private final InputTable table;
    private final OptionalInt column;

    EssentialColumn(ProteinList list) {
        table = list.table;
        List<Integer> named = list.columns.proteins();
        Predicate<String> isFlag = cell -> isAny(cell, List.of(YES, NO, UNKNOWN, PLAIN_YES, PLAIN_NO));
        List<Integer> flags = list.columns.holding(isFlag).stream()
                .filter(each -> !named.contains(each) || table.labels.name(each).has(Role.ESSENTIAL))
                .toList();
        List<Integer> headed = list.columns.all(Role.ESSENTIAL).stream()
                .filter(each -> table.labels.width > 1 && table.sample.count(each, isFlag) > 0)
                .toList();
        if (headed.size() > 1 && !table.labels.name(headed.getFirst()).saysJust(Role.ESSENTIAL)) {
            throw list.columns.refusal("several columns tell which are essential", "Keep only the one that you mean");
        }
        if (named.size() == 1 && isNegated(named.getFirst())) {
            throw table.error(
                    "it lists the genes that are not essential, under " + table.labels.describe(named.getFirst()));
        }
        Stream<Integer> worded =
                flags.stream().filter(each -> table.sample.count(each, cell -> isAny(cell, List.of(YES, NO))) > 0);
        column = Stream.concat(headed.stream(), worded).mapToInt(each -> each).findFirst();
        for (int each : flags) {
            if (column.isEmpty() && table.sample.count(each, cell -> isAny(cell, List.of(PLAIN_NO))) > 0) {
                throw list.columns.refusal(
                        table.labels.describe(each) + " may tell which are essential",
                        "Head it 'essential' if yes or 1 means so, or 'nonessential' if it means the opposite");
            }
        }
        negated = column.isPresent() && isNegated(column.getAsInt());
        hasScores = column.isEmpty()
                && list.columns.numeric(named::contains).stream()
                        .anyMatch(each -> table.sample(1000).count(each, cell -> Cells.number(cell) < 0) > 0
                                && table.sample(1000).count(each, cell -> Cells.number(cell) > 0) > 0);
    }

    private boolean isNegated(int each) {
        return ColumnLabels.plain(table.labels.of(each))
                .matches(".*(no[nt]essential|(?<!in|non)viable|(?<!in)dispensable).*");
    }

    private static boolean isAny(String cell, List<Set<String>> kinds) {
        String word = Cells.number(cell) == 1 ? "1" : Cells.number(cell) == 0 ? "0" : ColumnLabels.plain(cell);
        return kinds.stream().anyMatch(words -> words.contains(word));
    }

    @Override
    public boolean test(Row row) {
        String cell = column.isPresent() ? row.cell(column.getAsInt()) : "yes";
        if (isAny(cell, List.of(UNKNOWN))) {
            unknown++;
        } else if (!isAny(cell, List.of(YES, NO, PLAIN_YES, PLAIN_NO))) {
            throw table.error(row, "cannot tell whether " + Cells.quote(cell) + " means essential; use yes and no");
        }
        return isAny(cell, List.of(YES, negated ? PLAIN_NO : PLAIN_YES));
    }
}
