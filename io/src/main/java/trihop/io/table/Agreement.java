package trihop.io.table;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** How often each column of a table has the names of a network's proteins. */
final class Agreement {
    /** The second size is for a file whose start has none of the names. */
    private static final int[] SAMPLE_SIZES = {1000, 100_000};

    Sample sample;
    private final Function<String, int[]> proteins;
    private long[] counts = {};

    Agreement(InputTable table, Function<String, int[]> find, IntPredicate mayHoldProteins) {
        Map<String, int[]> found = new HashMap<>();
        proteins = cell -> found.computeIfAbsent(cell, find);
        sample = table.sample;
        for (int size : SAMPLE_SIZES) {
            if (LongStream.of(counts).allMatch(count -> count == 0)) {
                sample = table.sample(size);
                counts = IntStream.range(0, sample.widest())
                        .mapToLong(column -> mayHoldProteins.test(column) ? matches(column) : 0)
                        .toArray();
            }
        }
    }

    private long matches(int column) {
        return sample.rows().stream()
                .mapToLong(row -> proteins.apply(row.cell(column)).length)
                .sum();
    }

    long of(int column) {
        return column < counts.length ? counts[column] : 0;
    }

    /** The share of a column's filled cells that name a protein. */
    double purity(int column) {
        return (double) sample.count(column, cell -> proteins.apply(cell).length > 0)
                / Math.max(1, sample.count(column, cell -> !Cells.isMissing(cell)));
    }

    /** The columns with any, the best first. */
    List<Integer> ranked() {
        return IntStream.range(0, counts.length)
                .filter(column -> counts[column] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(column -> -counts[column]))
                .toList();
    }

    /** Whether two columns mostly name the same protein, as an identifier and a symbol do. */
    boolean nameTheSame(int first, int second) {
        int same = 0;
        int different = 0;
        int copies = 0;
        for (Row row : sample.rows()) {
            int[] some = proteins.apply(row.cell(first));
            int[] others = proteins.apply(row.cell(second));
            if (some.length == 0 || others.length == 0) {
                continue;
            }
            if (row.cell(first).equals(row.cell(second))) {
                copies++;
            } else if (IntStream.of(some).anyMatch(x -> IntStream.of(others).anyMatch(y -> x == y))) {
                same++;
            } else {
                different++;
            }
        }
        // A list of pairs may have many self-loops, but not only those.
        return same > different || (copies > 0 && different == 0);
    }
}
