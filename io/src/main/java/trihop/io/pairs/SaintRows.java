package trihop.io.pairs;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trihop.io.table.RowReader;

/** The scores of SAINT and SAINTexpress, which has a row for every prey that a bait pulled down, background included. */
final class SaintRows extends DatabaseRows {
    private static final double MAX_FDR = 0.05;

    /** As a cell of its own, and not as a word in a title. */
    private static final Pattern FDR_LABEL = Pattern.compile("(?i)(^|[\t,;|])\"?BFDR\"?($|[\t,;|])");

    private final int fdr = column("BFDR", "FDR");

    SaintRows(RowReader rows, TableOptions options) {
        super("SAINT", rows, FirstLine.heading(rows, SaintRows::signs));
        score = column("SaintScore", "AvgP");
        int bait = column("Bait Gene", "Bait Gene Name", "Bait Gene Symbol", "Bait");
        offer("symbol", Naming.cells(bait, column("PreyGene", "Prey Gene Name", "Prey Gene Symbol", "Prey")));
        offer("id", Naming.cells(column("Bait"), column("Prey")));
        if (interactors.kinds().isEmpty() && options.columns().isEmpty()) {
            int[] ends = columns.pair(List.of());
            offer("id", Naming.cells(need(ends[0]), need(ends[1])));
        }
        choose(options);
    }

    static boolean signs(FirstLine line) {
        String words = line.plain();
        return words.contains("bait")
                && words.contains("prey")
                && words.contains("fdr")
                && (words.contains("avgp") || FDR_LABEL.matcher(line.text()).find());
    }

    @Override
    public List<String> filter(RowFilter filter, @Nullable String weight) {
        if (filter.minScore().isEmpty() && fdr != NO_COLUMN) {
            DoubleSupplier rate = cells(fdr, "false discovery rate");
            leaveOut(each -> (float) rate.getAsDouble() <= (float) MAX_FDR ? null : Omission.HIGH_FDR, fdr, score);
        }
        return super.filter(filter, weight);
    }
}
