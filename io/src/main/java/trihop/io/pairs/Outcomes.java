package trihop.io.pairs;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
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
    private static final Set<String> POSITIVE =
            Set.of("positive", "pos", "true", "t", "yes", "y", "+", "interacting", "interaction", "prs");
    private static final Set<String> NEGATIVE = Set.of(
            "negative",
            "neg",
            "false",
            "f",
            "no",
            "n",
            "-",
            "non-interacting",
            "noninteracting",
            "non_interacting",
            "no interaction",
            "rrs");

    private enum Outcome {
        YES,
        NO,
        /** Such as "autoactivator", or an empty cell. */
        OTHER_WORD,
        OTHER_NUMBER
    }

    private final TableRows rows;
    private final InputTable table;
    private int column = PairRows.NO_COLUMN;

    /** False if the column only may be an outcome, so that its zeros are counted and kept. */
    private boolean decides;

    private long negatives;

    Outcomes(TableRows rows, IntPredicate isTaken) {
        this.rows = rows;
        table = rows.table;
        Sample sample = table.sample(SAMPLED_ROWS);
        List<Integer> free = IntStream.range(0, table.labels.width)
                .filter(isTaken.negate())
                .boxed()
                .toList();
        List<Integer> binary =
                free.stream().filter(each -> isBinary(sample, each)).toList();
        List<Integer> named = free.stream()
                .filter(each -> isOutcome(sample, each, binary.contains(each), free.getFirst()))
                .toList();
        if (Stream.concat(named.stream(), binary.stream()).anyMatch(rows.sieve::selectsBy)) {
            return;
        }
        if (named.size() > 1) {
            throw OptionAdvice.add(
                    table.error("several columns tell positives from negatives"),
                    "choose one, as with "
                            + named.stream()
                                    .map(each -> selection(sample, each))
                                    .collect(Collectors.joining(" or ")));
        }
        decides = named.size() == 1;
        if (decides) {
            column = named.getFirst();
        } else if (binary.size() == 1 && !table.labels.of(binary.getFirst()).equals("known")) {
            column = binary.getFirst();
        }
        for (int each : rows.columns.all(Role.OUTCOME)) {
            if (!decides
                    && free.contains(each)
                    && table.labels.of(each).matches("(?i)label|class")
                    && sample.isNumeric(each)
                    && sample.repeats(each)
                    && sample.count(each, cell -> Cells.number(cell) == 0) > 0) {
                throw OptionAdvice.add(
                        table.error(table.labels.describe(each) + " has 0 and several other classes"),
                        "choose those that interact with --where '" + table.labels.choice(each)
                                + "=A,B'; if all do, add --keep-all");
            }
        }
    }

    private static boolean isBinary(Sample sample, int column) {
        Predicate<String> decided = cell -> of(cell) == Outcome.YES || (of(cell) == Outcome.NO && !cell.equals("-"));
        return sample.count(column, decided) > 0 && sample.count(column, decided.or(Cells::isMissing)) == sample.size();
    }

    /** By its header, or by the words positive and negative, or as the first column after a pair that has no header. */
    private boolean isOutcome(Sample sample, int each, boolean binary, int firstFree) {
        ColumnName name = table.labels.name(each);
        boolean worded = 2 * sample.count(each, cell -> cell.matches("(?i)positive|negative")) > sample.size();
        boolean mostlyDecided =
                sample.isText(each) && 2 * sample.count(each, cell -> of(cell) != Outcome.OTHER_WORD) > sample.size();
        return name.has(Role.OUTCOME)
                ? binary || mostlyDecided || sample.count(each, "positive"::equalsIgnoreCase) > 0
                : table.labels.isEmpty()
                        ? worded || (binary && each == firstFree)
                        : worded
                                && !table.labels
                                        .of(each)
                                        .matches("(?i).*(sign|effect|direction|regulation|correlation|type).*");
    }

    private String selection(Sample sample, int each) {
        String yes = sample.distinct(each).stream()
                .filter(cell -> of(cell) == Outcome.YES)
                .sorted()
                .findFirst()
                .orElse("1");
        return "--where '" + table.labels.choice(each) + "=" + yes + "'";
    }

    private static Outcome of(String cell) {
        double number = Cells.number(cell);
        if (!Double.isNaN(number)) {
            return number == 1 ? Outcome.YES : number == 0 || number == -1 ? Outcome.NO : Outcome.OTHER_NUMBER;
        }
        String word = cell.toLowerCase(Locale.ROOT);
        return POSITIVE.contains(word) ? Outcome.YES : NEGATIVE.contains(word) ? Outcome.NO : Outcome.OTHER_WORD;
    }

    @Override
    public @Nullable Omission of(Row row) {
        if (column == PairRows.NO_COLUMN) {
            return null;
        }
        String cell = row.cell(column);
        Outcome outcome = of(cell);
        if (outcome == Outcome.OTHER_NUMBER) {
            if (decides && negatives > 0) {
                throw unclear(row, "has " + Cells.quote(cell) + " below rows that looked like positives and negatives");
            }
            column = PairRows.NO_COLUMN;
            return null;
        }
        if (decides && table.labels.isEmpty() && Cells.number(cell) == -1) {
            throw unclear(row, "has -1, which may mark a negative or an inhibition");
        }
        boolean unlabelledGap = table.labels.isEmpty() && Cells.isMissing(cell);
        negatives += outcome == Outcome.NO && !unlabelledGap ? 1 : 0;
        return !decides || outcome == Outcome.YES || unlabelledGap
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
        return decides || column == PairRows.NO_COLUMN || negatives == 0
                ? Optional.empty()
                : Optional.of(Counts.of(negatives, "row") + " with 0 or 'no' in " + table.labels.describe(column)
                        + " were read as edges; if they are negatives, add " + selection(table.sample, column));
    }
}
