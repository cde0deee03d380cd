package trihop.io.pairs;

import java.util.OptionalInt;
import trihop.io.table.Cells;
import trihop.io.table.InputTable;
import trihop.io.table.OptionAdvice;
import trihop.io.table.Sample;

/** Refuses the tables of affinity purification that are not yet a network, since most of their rows are background. */
final class ApMsTables {
    /** Well below the usual cut-off, so a filtered table has no such score. */
    private static final double LOW_MIST = 0.6;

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

    /** MiST's own output has these columns, and a row for every prey. */
    static void refuseUnfilteredMist(InputTable table) {
        OptionalInt mist = table.labels.find("MIST");
        if (mist.isPresent()
                && table.labels.find("Reproducibility").isPresent()
                && (table.labels.find("Ip").isPresent()
                        || table.sample.count(mist.getAsInt(), cell -> Cells.number(cell) < LOW_MIST) > 0)) {
            throw OptionAdvice.add(
                    table.error("these are MiST's scores for every prey, background included"),
                    "keep the confident ones, as with --where '" + table.labels.choice(mist.getAsInt()) + ">=0.75'");
        }
    }
}
