package trihop.io.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The conditions that one table has the columns for, applied to its rows. */
public final class RowConditions {
    private static final int VALUES_SHOWN = 6;

    /** Those whose column the table lacks. */
    public final List<RowCondition> unused = new ArrayList<>();

    private final InputTable table;
    private final Function<String, List<String>> items;
    private final List<Bound> bound = new ArrayList<>();

    /** @param items the values that a cell has besides its whole text, any of which may be the one asked for */
    public RowConditions(InputTable table, List<RowCondition> conditions, Function<String, List<String>> items) {
        this.table = table;
        this.items = items;
        for (RowCondition condition : conditions) {
            table.labels
                    .lookUp(condition.column())
                    .ifPresentOrElse(column -> bound.add(new Bound(condition, column)), () -> unused.add(condition));
        }
    }

    /** Databases join a cell's values by bars. */
    public static List<String> splitAtBars(String cell) {
        return List.of(cell.split("\\|", -1));
    }

    public boolean isEmpty() {
        return bound.isEmpty();
    }

    /** Whether the user has said which values of this column to keep, so that no default need choose. */
    public boolean selectsBy(int column) {
        return bound.stream()
                .anyMatch(each ->
                        each.column == column && !each.condition.operator().equals("!="));
    }

    public boolean holdFor(Row row) {
        boolean all = true;
        for (Bound each : bound) {
            all &= each.holdsFor(row);
        }
        return all;
    }

    /** After the last row: the values that were asked for and that no row has. */
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        for (Bound each : bound) {
            if (!each.unseen.isEmpty() && !each.compares) {
                doubts.add("no row has " + Cells.quoteSome(each.unseen, VALUES_SHOWN) + " in column "
                        + Cells.quote(each.condition.column()) + ", which holds "
                        + Cells.quoteSome(new TreeSet<>(each.verdicts.keySet()), VALUES_SHOWN));
            }
        }
        return doubts;
    }

    private final class Bound {
        private static final int MAX_REMEMBERED = 1 << 12;

        final RowCondition condition;
        final int column;
        final boolean compares;
        final Set<String> unseen;
        final Map<String, Boolean> verdicts = new HashMap<>();
        private final NumberCells numbers = table.numbers("value");
        private final double limit;

        Bound(RowCondition condition, int column) {
            this.condition = condition;
            this.column = column;
            compares =
                    !condition.operator().equals("=") && !condition.operator().equals("!=");
            unseen = new TreeSet<>(condition.values());
            limit = Cells.number(condition.values().getFirst());
        }

        boolean holdsFor(Row row) {
            if (compares) {
                double value = numbers.readOrNaN(row, column);
                return isSame(value, limit)
                        ? condition.operator().endsWith("=")
                        : condition.operator().startsWith("<") ? value < limit : value > limit;
            }
            String cell = row.cell(column);
            Boolean listed = verdicts.get(cell);
            if (listed == null) {
                listed = isListed(cell);
                if (verdicts.size() < MAX_REMEMBERED) {
                    verdicts.put(cell, listed);
                }
            }
            return listed == condition.operator().equals("=");
        }

        private boolean isListed(String cell) {
            // A value may itself have a comma.
            if (cell.replace(", ", ",").equalsIgnoreCase(String.join(",", condition.values()))) {
                unseen.clear();
                return true;
            }
            List<String> own = new ArrayList<>(items.apply(cell));
            own.add(cell);
            List<String> found = condition.values().stream()
                    .filter(value -> own.stream()
                            .anyMatch(item ->
                                    item.equalsIgnoreCase(value) || isSame(Cells.number(item), Cells.number(value))))
                    .toList();
            found.forEach(unseen::remove);
            return !found.isEmpty();
        }

        /** An Arrow column may hold the float32 nearest to the number. */
        private static boolean isSame(double cell, double wanted) {
            return cell == wanted || (cell % 1 != 0 && cell == (float) wanted);
        }
    }
}
