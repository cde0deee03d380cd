package trihop.io;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import trihop.engine.network.Names;

/** Reads lists of a network's proteins and pairs. Names that it lacks are reported and skipped. */
public final class ListReader {
    private static final int MAX_NAMES_SHOWN = 20;
    private static final int EVERY_COLUMN = -1;

    private final Object2IntOpenHashMap<String> numbers;
    private final Consumer<String> notes;

    /** Protein numbers, in the order of the file. */
    public static final class Pairs {
        public final int[] sources;
        public final int[] targets;

        private Pairs(int[] sources, int[] targets) {
            this.sources = sources;
            this.targets = targets;
        }
    }

    public ListReader(Names names, Consumer<String> notes) {
        this.notes = notes;
        numbers = new Object2IntOpenHashMap<>(names.count());
        numbers.defaultReturnValue(-1);
        for (int protein = 0; protein < names.count(); protein++) {
            numbers.put(names.of(protein), protein);
        }
    }

    /** Every name in a list, or those in the one column of a table that has known names. */
    public List<String> proteins(Path path) {
        try (TextTable table = TextTable.open(path)) {
            List<String> listed = new ArrayList<>();
            int column = columnOfNames(table);
            for (Row row; (row = table.next()) != null; ) {
                String whole = String.join(" ", row.cells());
                List<String> cells = numbers.containsKey(whole)
                        ? List.of(whole)
                        : column == EVERY_COLUMN ? row.cells() : List.of(row.cell(column));
                boolean isHeader = row.line() == table.sample().getFirst().line()
                        && cells.stream().noneMatch(numbers::containsKey)
                        && cells.stream().allMatch(cell -> new ColumnName(cell).isBareLabel());
                listed.addAll(isHeader ? List.of() : cells);
            }
            Set<String> unknown = new LinkedHashSet<>();
            List<String> known = listed.stream()
                    .filter(cell -> !Cells.isMissing(cell))
                    .map(Cells::unguard)
                    .filter(name -> number(name, unknown) >= 0)
                    .toList();
            if (known.isEmpty()) {
                throw table.error("the network has none of its proteins" + examples(unknown));
            }
            if (!unknown.isEmpty()) {
                notes.accept(Input.name(path) + ": skipped " + Counts.of(unknown.size(), "protein")
                        + " that the network lacks" + examples(unknown));
            }
            return known;
        }
    }

    public Pairs pairs(Path path) {
        try (TextTable table = TextTable.open(path)) {
            PairRows rows = new PairRows(table, new PairLayout(table, TableOptions.AUTO, true));
            IntArrayList sources = new IntArrayList();
            IntArrayList targets = new IntArrayList();
            Set<String> unknown = new LinkedHashSet<>();
            long withUnknown = 0;
            long withItself = 0;
            IntArrayList proteinOfName = new IntArrayList();
            while (rows.next() != null) {
                while (proteinOfName.size() < rows.names.size()) {
                    proteinOfName.add(number(rows.names.get(proteinOfName.size()), unknown));
                }
                int source = proteinOfName.getInt(rows.source);
                int target = proteinOfName.getInt(rows.target);
                if (source < 0 || target < 0) {
                    withUnknown++;
                } else if (source == target) {
                    withItself++;
                } else {
                    sources.add(source);
                    targets.add(target);
                }
            }
            if (sources.isEmpty()) {
                throw table.error("no row names two of the network's proteins" + examples(unknown));
            }
            List<String> parts = rows.remarks();
            parts.addFirst(Counts.of(sources.size(), "pair"));
            if (withItself > 0) {
                parts.add("skipped " + Counts.of(withItself, "pair") + " of a protein with itself");
            }
            if (withUnknown > 0) {
                parts.add("skipped " + Counts.of(withUnknown, "pair") + " with a protein that the network lacks"
                        + examples(unknown));
            }
            notes.accept(Input.name(path) + ": " + String.join("; ", parts));
            return new Pairs(sources.toIntArray(), targets.toIntArray());
        }
    }

    private int number(String name, Set<String> unknown) {
        int number = numbers.getInt(name);
        if (number < 0) {
            unknown.add(name);
        }
        return number;
    }

    private int columnOfNames(TextTable table) {
        List<Row> rows = table.sample();
        if (rows.size() < 2) {
            return EVERY_COLUMN;
        }
        Row first = rows.getFirst();
        boolean indexed = first.cell(0).isEmpty();
        int[] columns = IntStream.range(
                        indexed ? 1 : 0,
                        rows.stream().mapToInt(Row::width).max().orElse(0))
                .filter(column -> rows.stream().anyMatch(row -> numbers.containsKey(row.cell(column))))
                .toArray();
        if (columns.length > 1 && first.width() > 1 && first.cells().stream().noneMatch(numbers::containsKey)) {
            throw table.error(first, "several columns hold the network's proteins; keep the one that you mean");
        }
        return columns.length == 1 ? columns[0] : EVERY_COLUMN;
    }

    private static String examples(Set<String> names) {
        List<String> shown =
                names.stream().limit(MAX_NAMES_SHOWN).map(Cells::quote).toList();
        return shown.isEmpty()
                ? ""
                : ": " + String.join(", ", shown) + (names.size() > shown.size() ? " and more" : "");
    }
}
