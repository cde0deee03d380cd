package trihop.io.evidence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.agrona.collections.LongHashSet;
import trihop.engine.assess.Change;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.io.KnownPairs;
import trihop.io.Labels;
import trihop.io.Notes;
import trihop.io.names.Matches;
import trihop.io.names.Namesakes;
import trihop.io.pairs.PairRows;
import trihop.io.pairs.RowFilter;
import trihop.io.table.Counts;
import trihop.io.table.Role;

/** Reads what became of a network: a rebuilt one, or a list of pairs to add. */
public final class ChangeReader {
    /** What the file is. */
    public enum After {
        /** Told from how many of its pairs are edges. */
        AUTO,
        NETWORK,
        PREDICTIONS
    }

    private ChangeReader() {}

    public static Change read(
            Path path,
            Network before,
            Labels labels,
            RowFilter filter,
            Consumer<String> notes,
            Consumer<String> warnings) {
        return read(path, After.AUTO, before, labels, filter, Notes.of(notes, warnings));
    }

    public static Change read(Path path, After kind, Network before, Labels labels, RowFilter filter, Notes notes) {
        return KnownPairs.read(path, labels, file -> read(file.edges(filter), kind, before, labels, notes));
    }

    private static Change read(PairRows rows, After kind, Network before, Labels labels, Notes notes) {
        OptionalInt column = rows.scoreColumn();
        DoubleSupplier scores = column.isPresent() ? rows.numbers(column.getAsInt(), "score") : () -> Double.NaN;
        KnownPairs known = new KnownPairs(rows, labels);
        Matches matches = known.matchAll();
        Namesakes namesakes = new Namesakes(matches.mentions);
        IntFunction<List<String>> names = number -> {
            String own = namesakes.name(number);
            return matches.of(number).length > 0
                    ? IntStream.of(matches.of(number))
                            .mapToObj(before.names()::of)
                            .toList()
                    : List.of(
                            before.names().find(own).isPresent()
                                    ? Namesakes.qualified(own, matches.mentions.speciesOf(number))
                                    : own);
        };
        List<Change.Pair> pairs = new ArrayList<>();
        LongHashSet edges = new LongHashSet();
        long inNetwork = 0;
        long others = 0;
        while (rows.next()) {
            int[] x = matches.of(rows.source);
            int[] y = matches.of(rows.target);
            for (String source : names.apply(rows.source)) {
                names.apply(rows.target)
                        .forEach(target -> pairs.add(new Change.Pair(source, target, scores.getAsDouble())));
            }
            boolean both = x.length > 0 && y.length > 0;
            inNetwork += both ? 1 : 0;
            if (both && x[0] != y[0] && before.hasEdge(x[0], y[0])) {
                edges.add(PairList.key(x[0], y[0]));
            } else {
                others += rows.source == rows.target ? 0 : 1;
            }
        }
        if (inNetwork == 0) {
            throw rows.emptyError("no row names two proteins of the network before: " + matches.failure());
        }
        boolean additions =
                kind == After.AUTO ? arePredictions(rows, edges.size(), others, before) : kind == After.PREDICTIONS;
        known.report(
                Counts.of(pairs.size(), "pair") + ", taken as "
                        + (additions ? "predictions to add to the network" : "the whole network after")
                        + (additions && column.isPresent()
                                ? ", ranked by " + rows.table.labels.describe(column.getAsInt())
                                : ""),
                false,
                notes);
        return new Change(before, pairs, additions);
    }

    /** Under a tenth of a list of predictions are edges. A network after is mostly edges, or has at least half as many pairs as before. */
    private static boolean arePredictions(PairRows rows, long edges, long others, Network before) {
        OptionalInt status = rows.columns.headed(Role.STATUS);
        if (status.isPresent() && Set.of("kept", "added").containsAll(rows.table.sample.distinct(status.getAsInt()))) {
            return false;
        }
        long pairs = edges + others;
        if (10 * edges < pairs || rows.table.labels.find("known").isPresent()) {
            return true;
        }
        if (edges > others || (2 * pairs >= before.edgeCount() && 4 * edges >= before.edgeCount())) {
            return false;
        }
        throw rows.table.error(Counts.of(edges) + " of its " + Counts.of(pairs, "pair")
                + " are edges, so it may be a list of predictions or a network"
                + " that lost most of its edges; say which with --after predictions or --after network");
    }
}
