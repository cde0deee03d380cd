package trihop.io.pairs;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.InputTable;
import trihop.io.table.OptionAdvice;
import trihop.io.table.Role;
import trihop.io.table.Row;
import trihop.io.table.Sample;

/** Leaves out the negatives of a benchmark or a retest, by the column that tells them from the positives. */
final class Outcomes implements TableRows.Verdict {
    private static final int SAMPLED_ROWS = 1000;
    private static final int MOST_SAMPLED_ROWS = 1 << 20;

    private final InputTable table;
    private final Sample sample;
    private int column = PairRows.NO_COLUMN;

    /** False if the column only may be an outcome, so that its zeros are counted and kept. */
    private final boolean decides;

    /** Whether the column says that a pair does not interact. */
    private final boolean negated;

    /** Whether any number but 0 is an edge. */
    private final boolean graded;

    /** Whether -1 may as well be the sign of an inhibition. */
    private final boolean mayBeSign;

    private long positives;
    private long negatives;

    Outcomes(TableRows rows, IntPredicate isTaken) {
        table = rows.table;
        List<Integer> free = IntStream.range(0, table.labels.width)
                .filter(isTaken.negate())
                .boxed()
                .toList();
        // A column of scores needs no closer look.
        Sample start = free.stream().allMatch(table.sample::hasFractions) ? table.sample : table.sample(SAMPLED_ROWS);
        // A sorted table shows its other values only after the zeros.
        sample = free.stream().anyMatch(each -> mayDecide(each, free) && start.startsWithZeros(each))
                ? table.sample(MOST_SAMPLED_ROWS)
                : start;
        List<Integer> binary = free.stream().filter(this::isBinary).toList();
        List<Integer> named = free.stream()
                .filter(each -> isOutcome(each, each.equals(free.getFirst()) && binary.size() < 2))
                .toList();
        boolean usersChoice = Stream.concat(named.stream(), binary.stream()).anyMatch(rows.sieve::selectsBy);
        decides = !usersChoice && !named.isEmpty();
        if (decides) {
            column = onlyOne(named);
        } else if (!usersChoice) {
            free.stream().filter(each -> !rows.sieve.selectsBy(each)).forEach(this::refuseSeveralClasses);
            boolean mayBeOutcome = binary.size() == 1 && !meansSomethingElse(binary.getFirst());
            column = mayBeOutcome ? binary.getFirst() : PairRows.NO_COLUMN;
        }
        negated = decides && table.labels.name(column).has(Role.NEGATION);
        graded = decides && !isBinary(column) && isMeltedMatrix(column);
        mayBeSign = decides && !table.labels.of(column).matches("(?i).*(label|class|result|outcome).*|y");
    }

    private boolean mayDecide(int each, List<Integer> free) {
        return table.labels.isEmpty()
                ? each == free.getFirst()
                : table.labels.name(each).has(Role.OUTCOME);
    }

    /** A label outranks a weight. */
    private int onlyOne(List<Integer> named) {
        List<Integer> labels = named.stream()
                .filter(each -> !table.labels.of(each).matches("(?i).*(weight|value|freq)"))
                .toList();
        List<Integer> rivals = labels.isEmpty() ? named : labels;
        if (rivals.size() > 1) {
            throw OptionAdvice.add(
                    table.error("several columns tell positives from negatives"),
                    "choose one, as with "
                            + rivals.stream().map(this::selection).collect(Collectors.joining(" or ")));
        }
        return rivals.getFirst();
    }

    private void refuseSeveralClasses(int each) {
        if (table.labels.of(each).matches("(?i)label|class")
                && sample.isNumeric(each)
                && sample.repeats(each)
                && count(each, 0) > 0) {
            throw OptionAdvice.add(
                    table.error(table.labels.describe(each) + " has 0 and several other classes"),
                    "choose those that interact with --where '" + table.labels.choice(each)
                            + "=A,B'; if all do, add --keep-all");
        }
    }

    private int count(int each, double number) {
        return sample.count(each, cell -> Cells.number(cell) == number);
    }

    private static boolean isDecided(String cell) {
        Outcome outcome = Outcome.of(cell);
        return outcome == Outcome.YES || (outcome == Outcome.NO && !cell.equals("-"));
    }

    private boolean isBinary(int each) {
        return sample.rows().stream()
                        .map(row -> row.cell(each))
                        .allMatch(cell -> isDecided(cell) || Cells.isMissing(cell))
                && sample.count(each, Outcomes::isDecided) > 0;
    }

    /** A matrix that was turned into a list has a row for every pair, and most weigh 0. */
    private boolean isMeltedMatrix(int each) {
        return 5 * count(each, 0) > 4 * sample.size() && sample.count(each, Cells::isWord) == 0;
    }

    /** By its header, or by the words positive and negative, or as the one such column right after a pair that has no header. */
    private boolean isOutcome(int each, boolean isLone) {
        ColumnName name = table.labels.name(each);
        if (name.has(Role.OUTCOME) || name.has(Role.NEGATION)) {
            boolean mostlyDecided = 2 * sample.count(each, Outcomes::isDecided) > sample.size()
                    && sample.count(each, cell -> Outcome.of(cell) == Outcome.OTHER_NUMBER) == 0;
            return isBinary(each)
                    || mostlyDecided
                    || sample.count(each, "positive"::equalsIgnoreCase) > 0
                    || (isMeltedMatrix(each) && !table.labels.of(each).matches("(?i)label|class"));
        }
        boolean worded =
                2 * sample.count(each, cell -> cell.equalsIgnoreCase("positive") || cell.equalsIgnoreCase("negative"))
                        > sample.size();
        // pandas numbers the columns that have no name.
        boolean unlabelled = table.labels.isEmpty() || Cells.isNumber(table.labels.of(each));
        return unlabelled
                ? worded || (isLone && (isBinary(each) || isMeltedMatrix(each)))
                : worded && !meansSomethingElse(each) && !name.has(Role.TYPE);
    }

    private boolean meansSomethingElse(int each) {
        ColumnName name = table.labels.name(each);
        return name.mayBeBestWhenLow()
                || name.has(Role.COMPLEX)
                || name.has(Role.FOLD)
                || table.labels.of(each).matches("(?i)known|.*(sign(?!if)|effect|direct|regulation|correlation).*");
    }

    /** The option that keeps a column's positives. */
    private String selection(int each) {
        Outcome wanted = table.labels.name(each).has(Role.NEGATION) ? Outcome.NO : Outcome.YES;
        String value = sample.distinct(each).stream()
                .filter(cell -> Outcome.of(cell) == wanted)
                .sorted()
                .findFirst()
                .orElse(wanted == Outcome.YES ? "1" : "0");
        return "--where '" + table.labels.choice(each) + "=" + value + "'";
    }

    @Override
    public @Nullable Omission of(Row row) {
        if (column == PairRows.NO_COLUMN) {
            return null;
        }
        String cell = row.cell(column);
        if (graded) {
            return Cells.number(cell) == 0 ? Omission.NEGATIVE : null;
        }
        // A gap in a column without a header, or in one that marks negatives, says nothing against a pair.
        if ((negated || table.labels.isEmpty()) && Cells.isMissing(cell)) {
            return null;
        }
        Outcome outcome = negated ? Outcome.of(cell).opposite() : Outcome.of(cell);
        if (outcome == Outcome.OTHER_NUMBER) {
            if (decides && negatives > 0) {
                throw unclear(row, "has " + Cells.quote(cell) + " below rows that looked like positives and negatives");
            }
            column = PairRows.NO_COLUMN;
            return null;
        }
        if (outcome == Outcome.NO && mayBeSign && Cells.number(cell) == -1) {
            throw unclear(row, "has -1, which may mark a negative or an inhibition");
        }
        positives += outcome == Outcome.YES ? 1 : 0;
        negatives += outcome == Outcome.NO ? 1 : 0;
        return !decides || outcome == Outcome.YES
                ? null
                : outcome == Outcome.NO ? Omission.NEGATIVE : Omission.NO_OUTCOME;
    }

    private RefusedException unclear(Row row, String finding) {
        return OptionAdvice.add(
                table.error(row, table.labels.describe(column) + " " + finding),
                "add --where '" + table.labels.choice(column)
                        + ">0' to keep the rows above 0; if every row is an interaction, add --keep-all");
    }

    Optional<String> doubt() {
        return decides || column == PairRows.NO_COLUMN || negatives == 0 || positives == 0
                ? Optional.empty()
                : Optional.of(table.labels.describe(column) + " may mark " + Counts.of(negatives, "row")
                        + " as negative, but every row was read as an edge; if it does, add " + selection(column));
    }
}
