package trihop.io.pairs;

import trihop.io.table.Cells;
import trihop.io.table.ColumnLabels;
import trihop.io.table.InputTable;
import trihop.io.table.OptionAdvice;
import trihop.io.table.Sample;

/** Refuses the tables of affinity purification that are not yet a network, since most of their rows are background. */
final class ApMsTables {
    // Well beyond the usual cut-offs, so that a filtered table has few such rows.
    private static final double POOR_SCORE = 0.5;
    private static final double POOR_RATE = 0.2;

    private static final int SAMPLED_ROWS = 1000;

    private ApMsTables() {}

    /** SAINT's input has a run, its bait, a prey and a count on each line. */
    static void refuseRawInput(InputTable table) {
        Sample sample = table.sample;
        if (!table.labels.isEmpty() || table.labels.width != 4 || !sample.isText(2) || !sample.isNumeric(3)) {
            return;
        }
        long runsWithBaits = sample.rows().stream()
                .map(row -> row.cell(0) + "\t" + row.cell(1))
                .distinct()
                .count();
        if (runsWithBaits == sample.distinct(0).size() && 2 * runsWithBaits <= sample.size()) {
            throw table.error("this looks like raw AP-MS data, with a run, its bait, a prey and a count on each line."
                    + " It is not yet a network: score it first, as with SAINTexpress, whose list.txt trihop reads");
        }
    }

    /** Scoring programs write a row for every prey, and most get a score that no study would accept. */
    static void refuseUnfiltered(InputTable table) {
        for (int column = 0; column < table.labels.count(); column++) {
            String label = ColumnLabels.plain(table.labels.of(column));
            boolean isRate = label.endsWith("bfdr");
            if (isRate || label.matches("mist(score)?|saint(score)?|avgp")) {
                Sample sample = table.sample(SAMPLED_ROWS);
                int poor = sample.count(
                        column, cell -> isRate ? Cells.number(cell) > POOR_RATE : Cells.number(cell) < POOR_SCORE);
                if (5 * poor > sample.size()) {
                    throw OptionAdvice.add(
                            table.error("these are AP-MS scores for every prey, background included"),
                            "keep the confident ones, as with --where '" + table.labels.choice(column)
                                    + (isRate ? "<=0.05'" : ">=0.75'"));
                }
            }
        }
    }
}
