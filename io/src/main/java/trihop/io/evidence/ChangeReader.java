package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import trihop.engine.assess.Change;
import trihop.engine.network.Network;
import trihop.io.Labels;
import trihop.io.pairs.PairFile;
import trihop.io.pairs.PairRows;
import trihop.io.pairs.RowFilter;
import trihop.io.pairs.TableOptions;
import trihop.io.table.Counts;

/** Reads what became of a network: a rebuilt one, or a list of pairs to add. */
public final class ChangeReader {
    private ChangeReader() {}

    /** A list of additions has none of the network's edges; or it has a score, no status, and under a tenth of its pairs are edges. */
    public static Change read(
            Path path,
            Network before,
            Labels labels,
            RowFilter filter,
            Consumer<String> notes,
            Consumer<String> warnings) {
        try (PairFile file = PairFile.open(path, TableOptions.AUTO);
                PairRows rows = file.rowsAmong(name -> labels.find(name).length > 0, filter)) {
            OptionalInt column = rows.labels().find("score");
            DoubleSupplier scores = column.isPresent() ? rows.numbers(column.getAsInt(), "score") : () -> Double.NaN;
            List<Change.Pair> pairs = new ArrayList<>();
            IntFunction<int[]> found = rows.byNumber(labels::find);
            int known = 0;
            int edges = 0;
            while (rows.next()) {
                String source = rows.names.get(rows.source);
                String target = rows.names.get(rows.target);

                int[] x = found.apply(rows.source);
                int[] y = found.apply(rows.target);
                pairs.add(new Change.Pair(
                        x.length == 1 ? before.names().of(x[0]) : source,
                        y.length == 1 ? before.names().of(y[0]) : target,
                        scores.getAsDouble()));
                known += x.length == 1 && y.length == 1 ? 1 : 0;
                edges += x.length == 1 && y.length == 1 && before.hasEdge(x[0], y[0]) ? 1 : 0;
            }
            if (known == 0) {
                throw rows.error("no row names two proteins of the network before");
            }
            boolean additions = rows.labels().find("status").isEmpty()
                    && (edges == 0 || (column.isPresent() && 10L * edges < pairs.size()));
            List<String> remarks = rows.remarks();
            remarks.addFirst(Counts.of(pairs.size(), "pair") + ", taken as "
                    + (additions ? "predictions to add to the network" : "the whole network after"));
            if (known < pairs.size()) {
                remarks.add(Counts.of(pairs.size() - known) + " name a protein that the network before lacks");
            }
            notes.accept(rows.file + ": " + String.join("; ", remarks));
            if (2 * known < pairs.size()) {
                warnings.accept(
                        "most pairs of " + rows.file
                                + " name a protein that the network before lacks; if the names differ, match them with --labels or --annotations");
            }
            return new Change(before, pairs, additions);
        }
    }
}
