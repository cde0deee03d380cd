package trihop.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import trihop.engine.network.Names;
import trihop.io.table.Cells;
import trihop.io.table.ColumnName;
import trihop.io.table.Counts;
import trihop.io.table.Heading;
import trihop.io.table.Row;
import trihop.io.table.TextTable;
import trihop.io.write.Columns;

/** Second names for a network's proteins, such as gene symbols, and the look-up of a protein by either. */
public final class Labels {
    private static final int[] NONE = {};

    private final Names names;
    private final Map<String, SortedSet<String>> ofName = new HashMap<>();
    private final Map<String, int[]> byLabel = new HashMap<>();
    private final Map<String, int[]> byFoldedLabel = new HashMap<>();

    private final Function<String, int[]> lastResort;

    private Labels(Names names) {
        this(names, name -> NONE);
    }

    private Labels(Names names, Function<String, int[]> lastResort) {
        this.names = names;
        this.lastResort = lastResort;
    }

    /** The names alone. */
    public static Labels none(Names names) {
        return new Labels(names);
    }

    /** From a table in which one column has the network's names and another their labels. */
    public static Labels read(Path path, Names names, Consumer<String> notes) {
        try (TextTable table = TextTable.open(path)) {
            List<Row> rows = new ArrayList<>();
            for (Row row; (row = table.next()) != null; ) {
                rows.add(row.copy());
            }
            int width = table.sample().stream().mapToInt(Row::width).max().orElse(0);
            Predicate<String> known = cell -> names.find(Cells.unguard(cell)).isPresent();
            int nameColumn = best(
                    IntStream.range(0, width),
                    column -> rows.stream()
                            .map(row -> row.cell(column))
                            .filter(known)
                            .count());
            if (width < 2 || rows.stream().noneMatch(row -> known.test(row.cell(nameColumn)))) {
                throw table.error(
                        width < 2
                                ? "expected a column of names and one of labels"
                                : "no column has any of the network's names, such as " + Cells.quote(names.of(0)));
            }
            int labelColumn = labelColumn(table.sample(), width, nameColumn, known);
            Labels labels = new Labels(names);
            for (Row row : rows) {
                String label = row.cell(labelColumn);
                if (known.test(row.cell(nameColumn)) && !Cells.isMissing(label)) {
                    labels.add(Cells.unguard(row.cell(nameColumn)), table.name(row, label));
                }
            }
            notes.accept(table.file() + ": labels for " + Counts.of(labels.ofName.size()) + " of "
                    + Counts.of(names.count(), "protein") + ", from column " + (labelColumn + 1)
                    + labels.byLabel.keySet().stream()
                            .min(Comparator.naturalOrder())
                            .map(label -> ", such as " + Cells.quote(label))
                            .orElse(""));
            return labels;
        }
    }

    /** A column headed as symbols, or else the first of text, or else the first. */
    private static int labelColumn(List<Row> sample, int width, int nameColumn, Predicate<String> known) {
        List<Row> heading = sample.stream()
                .takeWhile(row -> !known.test(row.cell(nameColumn)))
                .filter(row -> row.width() == width)
                .toList();
        IntToLongFunction likeness = column -> heading.stream()
                .mapToInt(row -> new ColumnName(row.cell(column)).likenessToLabel())
                .max()
                .orElse(0);
        return best(
                IntStream.range(0, width).filter(column -> column != nameColumn),
                column -> 2 * likeness.applyAsLong(column) + (Heading.isText(sample, column) ? 1 : 0));
    }

    private static int best(IntStream columns, ToLongFunction<Integer> merit) {
        return columns.boxed().max(Comparator.comparingLong(merit)).orElse(0);
    }

    public Names names() {
        return names;
    }

    /** The protein of this name; or else all those with this label, or else with it in another letter case. */
    public int[] find(String name) {
        OptionalInt protein = names.find(name);
        int[] found = protein.isPresent()
                ? new int[] {protein.getAsInt()}
                : byLabel.getOrDefault(name, byFoldedLabel.getOrDefault(fold(name), NONE));
        return found.length > 0 ? found : lastResort.apply(name);
    }

    /** These labels, for a network that has at least the same names. */
    public Labels over(Names others) {
        return copy(others, name -> NONE);
    }

    /** These labels, with a further way to look up a name that they lack. */
    public Labels orElse(Function<String, int[]> proteinsOf) {
        return copy(names, proteinsOf);
    }

    private Labels copy(Names others, Function<String, int[]> proteinsOf) {
        Labels copy = new Labels(others, proteinsOf);
        ofName.forEach((name, labels) -> labels.forEach(label -> copy.add(name, label)));
        return copy;
    }

    public SortedSet<String> all(String name) {
        return Collections.unmodifiableSortedSet(ofName.getOrDefault(name, Collections.emptySortedSet()));
    }

    boolean has(String name) {
        return find(name).length > 0;
    }

    /** Empty for a protein that has none; several are joined by a slash. */
    public String of(String name) {
        return String.join("/", all(name));
    }

    /** For {@link Columns}: none, or the one that adds these labels. */
    public List<Columns.Annotation> annotations() {
        return ofName.isEmpty()
                ? List.of()
                : List.of(new Columns.Text(
                        "label", names.sorted().stream().map(this::of).toList()));
    }

    private void add(String name, String label) {
        ofName.computeIfAbsent(name, first -> new TreeSet<>()).add(label);
        byLabel.merge(label, find(name), Labels::union);
        byFoldedLabel.merge(fold(label), find(name), Labels::union);
    }

    private static int[] union(int[] some, int[] others) {
        return IntStream.concat(IntStream.of(some), IntStream.of(others))
                .distinct()
                .sorted()
                .toArray();
    }

    private static String fold(String label) {
        return label.toUpperCase(Locale.ROOT);
    }
}
