package trihop.io;

import java.util.List;
import java.util.function.IntFunction;
import trihop.io.pairs.PairRows;
import trihop.io.table.Counts;

/** The rows of a file that name two different proteins of a network. A label of several proteins stands for each. */
final class KnownPairs {
    @FunctionalInterface
    interface Action {
        void accept(int source, int target);
    }

    private final PairRows rows;

    private final IntFunction<int[]> proteinsOfName;
    private final NameNotes names = new NameNotes();
    private long withUnknown;
    private long withItself;

    KnownPairs(PairRows rows, Labels labels) {
        this.rows = rows;
        proteinsOfName = rows.byNumber(name -> names.find(labels, name));
    }

    /** Reads to the end. While the action runs, the rows stand on the pair's row. */
    void forEach(Action action) {
        long found = 0;
        while (rows.next()) {
            found += visitRow(action);
        }
        if (found == 0) {
            List<String> remarks = rows.remarks();
            remarks.addFirst("no row names two of the network's proteins" + names.unknownExamples());
            throw rows.error(String.join("; ", remarks));
        }
    }

    private int visitRow(Action action) {
        int[] sources = proteinsOfName.apply(rows.source);
        int[] targets = proteinsOfName.apply(rows.target);
        if (sources.length == 0 || targets.length == 0) {
            withUnknown++;
            return 0;
        }
        int found = 0;
        for (int source : sources) {
            for (int target : targets) {
                if (source != target && rows.source != rows.target) {
                    action.accept(source, target);
                    found++;
                }
            }
        }
        withItself += found == 0 ? 1 : 0;
        return found;
    }

    /** One line: the file, what the caller made of it, and what was passed over. */
    String summary(String outcome) {
        List<String> parts = rows.remarks();
        parts.addFirst(outcome);
        if (withItself > 0) {
            parts.add("skipped " + Counts.of(withItself, "pair") + " of a protein with itself");
        }
        if (withUnknown > 0) {
            parts.add("skipped " + Counts.of(withUnknown, "pair") + " with a protein that the network lacks"
                    + names.unknownExamples());
        }
        names.sharedLabels().ifPresent(parts::add);
        return rows.file + ": " + String.join("; ", parts);
    }
}
