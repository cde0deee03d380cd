package trihop.io.pairs;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.io.names.Resolver;
import trihop.io.table.InputTable;
import trihop.io.table.NumberCells;
import trihop.io.table.Row;
import trihop.io.table.RowConditions;

/** Pairs that stand one to a row. */
abstract class TableRows extends PairRows {
    /** Why a row is left out, or null. */
    @FunctionalInterface
    interface Verdict {
        @Nullable
        Omission of(Row row);
    }

    /** A default filter, and the columns that it goes by. */
    private record Rule(Verdict verdict, IntList columns) {}

    Row row = Row.of(0, List.of());
    private final List<Rule> rules = new ArrayList<>();

    TableRows(InputTable table, @Nullable Resolver network) {
        super(table, network);
    }

    /** Adds a default filter. A user who selects rows by one of its columns overrules it. */
    final void leaveOut(Verdict verdict, int... byColumns) {
        rules.add(new Rule(verdict, IntList.of(byColumns)));
    }

    /** The same, by the text of one column that has few different values. */
    final void leaveOutBy(int column, Function<String, @Nullable Omission> ofCell, int... alsoByColumns) {
        if (column != NO_COLUMN) {
            Map<String, Optional<Omission>> verdicts = new HashMap<>();
            leaveOut(
                    each -> verdicts.computeIfAbsent(each.cell(column), cell -> Optional.ofNullable(ofCell.apply(cell)))
                            .orElse(null),
                    IntStream.concat(IntStream.of(column), IntStream.of(alsoByColumns))
                            .toArray());
        }
    }

    @Override
    public List<String> filter(RowFilter filter, @Nullable String weight) {
        List<String> unused = super.filter(filter, weight);
        rules.removeIf(rule -> rule.columns.intStream().anyMatch(sieve::selectsBy));
        return unused;
    }

    final boolean leavesOutNothing() {
        return rules.isEmpty() && !sieve.selectsByCells() && !sieve.selectsByScore();
    }

    @Override
    boolean advance() {
        Row next = nextRow();
        if (next != null) {
            row = next;
            checkWidth();
        }
        return next != null;
    }

    @Nullable
    Row nextRow() {
        return table.next();
    }

    abstract void checkWidth();

    @Override
    final @Nullable Omission omission() {
        for (int i = 0; i < rules.size(); i++) {
            Omission omission = rules.get(i).verdict.of(row);
            if (omission != null) {
                return omission;
            }
        }
        return null;
    }

    @Override
    final boolean meets(RowConditions conditions) {
        return conditions.holdFor(row);
    }

    @Override
    DoubleSupplier cells(int column, String noun) {
        NumberCells cells = table.numbers(noun);
        return () -> cells.readOrNaN(row, column);
    }

    @Override
    final long currentLine() {
        return row.line();
    }
}
