package trihop.io;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import trihop.engine.network.Names;

/** Reads lists of a network's proteins and pairs. Names that it lacks are reported and skipped. */
public final class ListReader {
    private static final int MAX_NAMES_SHOWN = 20;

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

    /** The names on a file's only row, or else in its column with the most known ones. */
    public List<String> proteins(Path path) {
        try (TextTable table = TextTable.open(path)) {
            List<String> listed = new ArrayList<>();
            int column = bestColumn(table.sample());
            boolean oneRow = table.sample().size() == 1;
            for (Row row; (row = table.next()) != null; ) {
                String whole = String.join(" ", row.cells());
                if (numbers.containsKey(whole)) {
                    listed.add(whole);
                } else {
                    listed.addAll(oneRow ? row.cells() : List.of(row.cell(column)));
                }
            }
            if (!listed.isEmpty()
                    && !numbers.containsKey(listed.getFirst())
                    && new ColumnName(listed.getFirst()).isBareLabel()) {
                listed.removeFirst();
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
            PairRows rows = new PairRows(table, TableOptions.AUTO);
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

    private int bestColumn(List<Row> sample) {
        int[] known = new int[sample.stream().mapToInt(Row::width).max().orElse(1)];
        int best = 0;
        for (int column = 0; column < known.length; column++) {
            for (Row row : sample) {
                known[column] += numbers.containsKey(row.cell(column)) ? 1 : 0;
            }
            best = known[column] > known[best] ? column : best;
        }
        return best;
    }

    private static String examples(Set<String> names) {
        List<String> shown =
                names.stream().limit(MAX_NAMES_SHOWN).map(Cells::quote).toList();
        return shown.isEmpty()
                ? ""
                : ": " + String.join(", ", shown) + (names.size() > shown.size() ? " and more" : "");
    }
}
