package trihop.io;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Which columns of a table hold the two proteins, judged from its heading and its first rows. */
final class PairLayout {
    final Heading heading;
    final int width;
    final int first;
    final int second;
    private final TextTable table;

    /** By column; empty without a header. */
    private final List<String> labels = new ArrayList<>();

    /** @param mayGuess whether the caller will check the names, so that doubtful columns do no harm */
    PairLayout(TextTable table, TableOptions options, boolean mayGuess) {
        this.table = table;
        heading = Heading.of(table, options.header());
        Row header = heading.header();
        int dataWidth = commonestWidth(heading.data());
        if (header != null) {
            // R writes no label above its row names.
            if (dataWidth == header.written() + 1 && Heading.isIndex(heading.data())) {
                labels.add("");
            }
            for (int column = 0; column < header.width(); column++) {
                labels.add(header.cell(column));
            }
        }
        width = Math.max(2, Math.max(dataWidth, labels.size()));
        int[] ends = options.columns().isEmpty() ? findEnds(mayGuess) : chosenEnds(options.columns());
        first = ends[0];
        second = ends[1];
    }

    /** The column with this label, in any letter case, or with this number from 1. */
    int column(String choice) {
        if (choice.matches("\\d{1,9}")) {
            int column = Integer.parseInt(choice) - 1;
            if (column >= 0 && column < width) {
                return column;
            }
        }
        for (int column = 0; column < labels.size(); column++) {
            if (labels.get(column).equalsIgnoreCase(choice)) {
                return column;
            }
        }
        throw table.error("there is no column " + Cells.quote(choice) + "; choose from "
                + (labels.isEmpty()
                        ? "1 to " + width
                        : String.join(", ", labels.stream().map(Cells::quote).toList())));
    }

    int weightColumn(String choice) {
        int column = column(choice);
        if (column == first || column == second) {
            throw table.error("column " + Cells.quote(choice) + " holds proteins, so it cannot be the weight");
        }
        return column;
    }

    /** The first column of numbers after the proteins. */
    OptionalInt numericColumn() {
        for (int column = Math.max(first, second) + 1; column < width; column++) {
            if (Heading.isNumeric(heading.data(), column)) {
                return OptionalInt.of(column);
            }
        }
        return OptionalInt.empty();
    }

    private int[] chosenEnds(List<String> choices) {
        if (choices.size() != 2 || column(choices.get(0)) == column(choices.get(1))) {
            throw table.error("--columns takes two different columns, such as 1,2");
        }
        return new int[] {column(choices.get(0)), column(choices.get(1))};
    }

    private int[] findEnds(boolean mayGuess) {
        if (width == 2) {
            return new int[] {0, 1};
        }
        if (isMatrix()) {
            throw table.error("this looks like an adjacency matrix; trihop reads a list with two proteins on each row");
        }
        List<ColumnName> names = labels.stream().map(ColumnName::new).toList();
        for (int a = 0; a < names.size(); a++) {
            for (int b = a + 1; b < names.size(); b++) {
                if (names.get(a).isOtherEndOf(names.get(b))) {
                    return new int[] {a, b};
                }
            }
        }
        boolean textFollows = !Heading.isNumeric(heading.data(), 2);
        int start = (labels.isEmpty()
                        ? textFollows && Heading.isIndex(heading.data())
                        : labels.getFirst().isEmpty() || (textFollows && Heading.isIndex(heading.data())))
                ? 1
                : 0;
        boolean named = names.size() > start + 1
                && names.get(start).namesProteins()
                && names.get(start + 1).namesProteins();
        boolean clear =
                width == start + 2 || named || Heading.isNumeric(heading.data(), start + 2) || isAnnotation(start + 2);
        // Cytoscape's SIF has the kind of interaction between the proteins.
        boolean notProteins = Heading.hasFractions(heading.data(), start)
                || Heading.hasFractions(heading.data(), start + 1)
                || (!heading.data().isEmpty()
                        && heading.data().getFirst().cell(start + 1).equals("pp"));
        if (!mayGuess && !heading.data().isEmpty() && (!clear || notProteins)) {
            throw table.error(
                    heading.data().getFirst(),
                    "cannot tell which two of the " + width
                            + " columns hold the proteins; name them with --columns, such as --columns 1,2");
        }
        return new int[] {start, start + 1};
    }

    /** Rows named as the columns are, or nothing but ones and zeros. */
    private boolean isMatrix() {
        List<Row> rows = heading.data();
        return rows.size() > 2
                && (labels.size() > 3
                        ? labels.get(1).equals(rows.get(0).cell(0))
                                && labels.get(2).equals(rows.get(1).cell(0))
                        : width > 3
                                && rows.stream()
                                        .allMatch(row -> Set.of("0", "1").containsAll(row.cells())));
    }

    /** Whether a column repeats a few words, such as the names of assays, unlike the proteins before it. */
    private boolean isAnnotation(int column) {
        return 4 * distinctCells(column) <= heading.data().size() && distinctCells(column) < distinctCells(column - 1);
    }

    private long distinctCells(int column) {
        return heading.data().stream().map(row -> row.cell(column)).distinct().count();
    }

    private static int commonestWidth(List<Row> rows) {
        int best = 0;
        int bestCount = 0;
        for (Row row : rows) {
            int count = 0;
            for (Row other : rows) {
                count += other.written() == row.written() ? 1 : 0;
            }
            if (count > bestCount) {
                best = row.written();
                bestCount = count;
            }
        }
        // A last column that is empty in every row is only a trailing separator.
        int used = 0;
        for (Row row : rows) {
            used = Math.max(used, row.width());
        }
        return Math.min(best, used);
    }
}
