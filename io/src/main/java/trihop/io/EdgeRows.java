package trihop.io;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.NetworkBuilder;
import trihop.io.pairs.PairRows;
import trihop.io.table.Cells;

/** Feeds the rows of one edge list to a builder, and counts what becomes of them. */
final class EdgeRows {
    final PairRows rows;
    final List<String> unusedOptions;

    /** On how its names were matched. */
    final List<String> remarks = new ArrayList<>();

    final List<String> doubts = new ArrayList<>();

    long edges;
    long selfLoops;
    long weightless;

    private final @Nullable DoubleSupplier weights;
    private final List<String> ownNames;

    /** The names that end in ".0", without that. */
    private final Set<String> asIntegers = new HashSet<>();

    private final NetworkUnion union;
    private final NetworkBuilder builder;
    private IntFunction<List<String>> naming = number -> List.of();

    /** For each of the file's proteins, its handle in the builder plus one. */
    private int[] handles = new int[1 << 14];

    /** All the handles of those that stand for several. */
    private final Map<Integer, int[]> several = new HashMap<>();

    EdgeRows(PairRows rows, NetworkReader reader, NetworkUnion union) {
        this.rows = rows;
        ownNames = rows.mentions().getFirst().names();
        this.union = union;
        builder = union.builder;
        String weight = reader.weight();
        if (weight != null && rows.holdsProteins(rows.weightColumn(weight))) {
            throw rows.table.error("column " + Cells.quote(weight) + " holds proteins, so it cannot be the weight");
        }
        weights = weight == null ? null : rows.numbers(rows.weightColumn(weight), "weight");
        unusedOptions = rows.filter(reader.filter(), weight);
        if (reader.layout().id() != null && !rows.hasKindsOfName()) {
            unusedOptions.add("--id");
        }
    }

    /** @param names the network's names for each of the file's proteins */
    void read(IntFunction<List<String>> names) {
        naming = names;
        int[] ends = new int[PairRows.MANY_ENDS];
        // A method for each step is compiled sooner than a long loop.
        while ((weights == null && addMany(ends)) || addNext()) {}
        if (edges + selfLoops + weightless == 0) {
            throw rows.emptyError("there are no edges in it");
        }
        rows.declared.forEach(this::handle);
        refuseNumbersSpelledTwice();
    }

    /** A gap makes pandas write a column of integer names as floats, which would split each protein in two. */
    private void refuseNumbersSpelledTwice() {

        asIntegers.retainAll(asIntegers.isEmpty() ? Set.of() : new HashSet<>(ownNames));
        if (!asIntegers.isEmpty()) {
            String name = Collections.min(asIntegers);
            throw rows.table.error("both " + Cells.quote(name) + " and " + Cells.quote(name + ".0")
                    + " name a protein; save the names as text");
        }
    }

    /** Only rows that were read ahead can have shared labels, and those come singly. */
    private boolean addMany(int[] ends) {
        int count = rows.nextMany(ends);
        if (count == 0) {
            return false;
        }
        try {
            int loops = 0;
            for (int end = 0; end < 2 * count; end += 2) {
                ends[end] = handle(ends[end]);
                ends[end + 1] = handle(ends[end + 1]);
                loops += ends[end] == ends[end + 1] ? 1 : 0;
            }
            builder.addEdges(ends, count);
            selfLoops += loops;
            edges += count - loops;
            return true;
        } catch (RefusedException e) {
            throw rows.table.error(String.valueOf(e.getMessage()));
        }
    }

    private boolean addNext() {
        if (!rows.next()) {
            return false;
        }
        double weight = weights == null ? 1 : weights.getAsDouble();
        if (Double.isNaN(weight)) {
            throw rows.errorInRow("the weight is missing");
        }
        try {
            int a = handle(rows.source);
            int b = handle(rows.target);
            add(a, b, weight);
            if (!several.isEmpty() && a != b) {
                addForSharedLabels(a, b, weight);
            }
            return true;
        } catch (RefusedException e) {
            throw rows.errorInRow(String.valueOf(e.getMessage()));
        }
    }

    private void addForSharedLabels(int a, int b, double weight) {
        for (int x : several.getOrDefault(rows.source, new int[] {a})) {
            for (int y : several.getOrDefault(rows.target, new int[] {b})) {
                if (x != a || y != b) {
                    add(x, y, weight);
                }
            }
        }
    }

    private void add(int a, int b, double weight) {
        if (weights == null) {
            builder.addEdge(a, b);
        } else {
            builder.addEdge(a, b, weight);
        }
        if ((float) weight == 0) {
            weightless++;
        } else if (a == b) {
            selfLoops++;
        } else {
            edges++;
        }
    }

    private int handle(int number) {
        return number < handles.length && handles[number] > 0 ? handles[number] - 1 : newHandle(number);
    }

    private int newHandle(int number) {
        List<String> names = naming.apply(number);
        String own = ownNames.get(number);
        if (own.endsWith(".0") && Cells.isNumber(own)) {
            asIntegers.add(own.substring(0, own.length() - 2));
        }
        if (names.size() > 1) {
            several.put(number, names.stream().mapToInt(union::handle).toArray());
        }
        handles = IntArrays.grow(handles, number + 1);
        handles[number] = union.handle(names.getFirst()) + 1;
        return handles[number] - 1;
    }
}
