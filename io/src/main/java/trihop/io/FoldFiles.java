package trihop.io;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.Long2LongHashMap;
import trihop.engine.evaluate.Folds;
import trihop.engine.evaluate.OutsideScores;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.io.pairs.PairRows;
import trihop.io.pairs.RowFilter;
import trihop.io.table.Cells;
import trihop.io.table.Counts;
import trihop.io.table.Role;
import trihop.io.write.Table;

/** The files of an evaluation: folds, a later screen, and another tool's scores. */
public final class FoldFiles {
    static final String FOLD = "fold";

    private final Network network;
    private final Labels labels;
    private final Notes notes;

    public FoldFiles(Network network, Labels labels, Consumer<String> notes) {
        this.network = network;
        this.labels = labels;
        this.notes = Notes.of(notes);
    }

    /** A table of edges, each with the number of its fold. */
    public Folds folds(Path path) {
        return KnownPairs.read(path, labels, file -> {
            PairRows rows = file.pairs(RowFilter.KEEP_ALL);
            IntSupplier fold = foldNumbers(rows, column(rows, Role.FOLD, -1));
            PairList edges = new PairList();
            IntArrayList numbers = new IntArrayList();
            Long2LongHashMap places = new Long2LongHashMap(-1);
            KnownPairs known = new KnownPairs(rows, labels);
            known.forEach((x, y) -> {
                if (!network.hasEdge(x, y)) {
                    throw rows.errorInRow(describe(x, y) + " is not an edge of the network");
                }
                int place = (int) places.computeIfAbsent(PairList.key(x, y), (long key) -> edges.size());
                if (place == edges.size()) {
                    edges.add(x, y);
                    numbers.addInt(fold.getAsInt());
                } else if (numbers.getInt(place) != fold.getAsInt()) {
                    throw rows.errorInRow(describe(x, y) + " is already in fold " + numbers.getInt(place));
                }
            });
            Folds folds = Folds.given(network, edges, numbers.toIntArray());
            int unlisted = network.edgeCount() - edges.size();
            known.report(
                    Counts.of(edges.size(), "edge") + " in "
                            + Counts.of(folds.numbers().length, FOLD)
                            + (unlisted == 0
                                    ? ""
                                    : "; always trained on " + Counts.of(unlisted, "edge") + " in no fold"),
                    true,
                    notes);
            return folds;
        });
    }

    /** A later screen, whose new pairs are the positives. */
    public Folds later(Path path, RowFilter filter) {
        return KnownPairs.read(path, labels, file -> {
            PairRows rows = file.edges(filter);
            PairList pairs = new PairList();
            KnownPairs known = new KnownPairs(rows, labels);
            known.forEach(pairs::add);
            int distinct = pairs.distinctCount();
            Folds folds = Folds.later(network, pairs);
            known.report(
                    Counts.of(folds.pairCount(), "new pair") + " to find; left out "
                            + Counts.of(distinct - folds.pairCount(), "known edge"),
                    false,
                    notes);
            return folds;
        });
    }

    /**
     * A table of pairs with a score and, if there are several folds, the fold whose training edges gave it.
     *
     * @param dealtAnew whether the folds come from a seed, and so may not be those that the tool had
     */
    public OutsideScores scores(Path path, String name, Folds folds, boolean dealtAnew) {
        return KnownPairs.read(path, labels, file -> {
            PairRows rows = file.pairs(RowFilter.KEEP_ALL);
            ScoreRows scores = new ScoreRows(rows, folds, name);
            KnownPairs known = new KnownPairs(rows, labels);
            known.forEach(scores::add);
            scores.check(dealtAnew);
            known.report(scores.summary(), false, notes);
            return scores.scores;
        });
    }

    /** What {@link #folds} reads. */
    public Table table(Folds folds) {
        boolean labelled = !labels.annotations().isEmpty();
        Table table = new Table()
                .text("source", "target")
                .integers(FOLD)
                .text(labelled ? new String[] {"source_label", "target_label"} : new String[0]);
        Names names = network.names();
        for (int number : folds.numbers()) {
            PairList edges = folds.heldOut(number);
            for (int edge = 0; edge < edges.size(); edge++) {
                List<String> ends = Stream.of(names.of(edges.source(edge)), names.of(edges.target(edge)))
                        .sorted()
                        .toList();
                Object[] cells = {ends.get(0), ends.get(1), number, labels.of(ends.get(0)), labels.of(ends.get(1))};
                table.add(labelled ? cells : Arrays.copyOf(cells, 3));
            }
        }
        return table;
    }

    /** The column that is headed so, or else the only one of numbers. */
    static int column(PairRows rows, Role role, int taken) {
        String label = role.name().toLowerCase(Locale.ROOT);
        return rows.columns
                .numbers(role, column -> column == taken || rows.holdsProteins(column))
                .orElseThrow(() ->
                        rows.columns.refusal("cannot tell which column holds the " + label, "Head it '" + label + "'"));
    }

    static IntSupplier foldNumbers(PairRows rows, int column) {
        DoubleSupplier cells = rows.numbers(column, FOLD);
        return () -> {
            double number = cells.getAsDouble();
            if ((int) number != number) {
                throw rows.errorInRow("the fold must be a whole number");
            }
            return (int) number;
        };
    }

    private String describe(int x, int y) {
        return "the pair of " + Cells.quote(network.names().of(x)) + " and "
                + Cells.quote(network.names().of(y));
    }
}
