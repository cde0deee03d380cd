package trihop.io.pairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trihop.io.table.ColumnLabels;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.TextTable;

/** Which columns of a table hold the two proteins, judged from its heading and its first rows. */
final class PairLayout {
    private static final int MAX_UNLABELLED_WIDTH = 6;

    final Heading heading;
    final int width;
    final int first;
    final int second;
    final ColumnLabels labels;

    private final TextTable table;

    /** @param known the proteins to expect, if the caller will check the names; doubtful columns then do no harm */
    PairLayout(TextTable table, TableOptions options, @Nullable Predicate<String> known) {
        this.table = table;
        heading = Heading.of(table, options.header());
        Row header = heading.header();
        int dataWidth = commonestWidth(heading.data());
        List<String> cells = new ArrayList<>();
        if (header != null) {
            // R writes no label above its row names.
            if (dataWidth == header.written() + 1 && Heading.isIndex(heading.data())) {
                cells.add("");
            }
            cells.addAll(header.cells());
        }
        width = Math.max(2, Math.max(dataWidth, cells.size()));
        labels = new ColumnLabels(table.file(), cells, width);
        if (options.columns().isEmpty() && width > 2 && isMatrix()) {
            throw table.error("this looks like an adjacency matrix; trihop reads a list with two proteins on each row");
        }
        Optional<int[]> labelled = labels.ends(options.columns());
        int[] ends = labelled.orElseGet(() -> findEnds(known != null));
        if (known != null) {
            ends = withKnownNames(ends, labelled.isPresent(), known);
        }
        first = ends[0];
        second = ends[1];
    }

    /** The two columns with the most known names, where a guessed column has none or neither labelled one has any. */
    private int[] withKnownNames(int[] ends, boolean labelled, Predicate<String> known) {
        long[] counts = IntStream.range(0, width)
                .mapToLong(column -> heading.data().stream()
                        .filter(row -> known.test(row.cell(column)))
                        .count())
                .toArray();
        int[] best = IntStream.range(0, width)
                .boxed()
                .sorted(Comparator.comparingLong(column -> -counts[column]))
                .limit(2)
                .filter(column -> counts[column] > 0)
                .mapToInt(column -> column)
                .sorted()
                .toArray();
        long support =
                labelled ? Math.max(counts[ends[0]], counts[ends[1]]) : Math.min(counts[ends[0]], counts[ends[1]]);
        return support == 0 && best.length == 2 ? best : ends;
    }

    private int[] findEnds(boolean mayGuess) {
        if (width == 2) {
            return new int[] {0, 1};
        }
        boolean textFollows = !Heading.isNumeric(heading.data(), 2);
        int start = (labels.isEmpty()
                        ? textFollows && Heading.isIndex(heading.data())
                        : labels.of(0).isEmpty() || (textFollows && Heading.isIndex(heading.data())))
                ? 1
                : 0;
        boolean named =
                labels.name(start).namesProteins() && labels.name(start + 1).namesProteins();
        boolean clear =
                width == start + 2 || named || Heading.isNumeric(heading.data(), start + 2) || isAnnotation(start + 2);
        // A table made from SIF has the kind of interaction between the proteins.
        boolean notProteins = Heading.hasFractions(heading.data(), start)
                || Heading.hasFractions(heading.data(), start + 1)
                || (!heading.data().isEmpty()
                        && heading.data().getFirst().cell(start + 1).equals("pp"));
        if (!mayGuess && !heading.data().isEmpty() && (!clear || notProteins || mayBeOneProtein(start))) {
            throw table.error(
                    heading.data().getFirst(),
                    "cannot tell which two of the " + width
                            + " columns hold the proteins; name them with --columns, such as --columns 1,2");
        }
        return new int[] {start, start + 1};
    }

    /** Whether the first two columns may be identifiers of one protein or one record, with the partner further on. */
    private boolean mayBeOneProtein(int start) {
        if (labels.isEmpty()) {
            return width > MAX_UNLABELLED_WIDTH && Heading.isNumeric(heading.data(), start);
        }
        boolean partnerFollows = labels.name(start + 2).isBareLabel()
                && !ColumnLabels.plain(labels.of(start + 2)).equals("source");
        return partnerFollows
                || IntStream.range(start + 2, width)
                                .filter(column -> labels.name(column).isBareLabel())
                                .count()
                        > 1;
    }

    /** Rows named as the columns are, or nothing but ones and zeros. */
    private boolean isMatrix() {
        List<Row> rows = heading.data();
        return rows.size() > 2
                && (!labels.of(3).isEmpty()
                        ? labels.of(1).equals(rows.get(0).cell(0))
                                && labels.of(2).equals(rows.get(1).cell(0))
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
