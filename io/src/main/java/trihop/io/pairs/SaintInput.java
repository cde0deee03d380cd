package trihop.io.pairs;

import trihop.io.table.InputTable;
import trihop.io.table.Sample;

/** Refuses SAINT's input, which is not yet a network: most of its rows are background. */
final class SaintInput {
    private SaintInput() {}

    /** It has a run, its bait, a prey and a count on each line. */
    static void refuse(InputTable table) {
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
}
