package trihop.io;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.NetworkBuilder;
import trihop.io.pairs.PairRows;
import trihop.io.table.Cells;

/** Feeds the rows of one edge list to a builder, and counts what becomes of them. */
final class EdgeRows {
    final PairRows rows;
    final List<String> unusedOptions;
    private final @Nullable DoubleSupplier weights;
    private final NetworkBuilder builder;

    /** For each of the rows' names, its handle in the builder plus one. */
    private int[] handles = new int[1 << 14];

    long edges;
    long selfLoops;
    long weightless;

    EdgeRows(PairRows rows, NetworkReader reader, NetworkBuilder builder) {
        this.rows = rows;
        this.builder = builder;
        String weight = reader.weight();
        if (weight != null && rows.holdsProteins(rows.weightColumn(weight))) {
            throw rows.error("column " + Cells.quote(weight) + " holds proteins, so it cannot be the weight");
        }
        weights = weight == null ? null : rows.numbers(rows.weightColumn(weight), "weight");
        unusedOptions = rows.filter(reader.filter(), weight);
        if (reader.layout().id() != null && !rows.hasKindsOfName()) {
            unusedOptions.add("--id");
        }
    }

    void read() {
        while (rows.next()) {
            // A method for each row is compiled sooner than a long loop.
            addRow();
        }
        if (edges + selfLoops + weightless == 0) {
            List<String> remarks = rows.remarks();
            remarks.addFirst("there are no edges in it");
            throw rows.error(String.join("; ", remarks));
        }
        rows.declared.forEach(this::handle);
        refuseNumbersSpelledTwice();
    }

    /** A gap makes pandas write a column of integer names as floats, which would split each protein in two. */
    private void refuseNumbersSpelledTwice() {
        Set<String> asIntegers = new HashSet<>();
        for (String name : rows.names) {
            if (name.endsWith(".0") && Cells.isNumber(name)) {
                asIntegers.add(name.substring(0, name.length() - 2));
            }
        }
        asIntegers.retainAll(asIntegers.isEmpty() ? Set.of() : new HashSet<>(rows.names));
        if (!asIntegers.isEmpty()) {
            String name = Collections.min(asIntegers);
            throw rows.error("both " + Cells.quote(name) + " and " + Cells.quote(name + ".0")
                    + " name a protein; save the names as text");
        }
    }

    private void addRow() {
        double weight = weights == null ? 1 : weights.getAsDouble();
        if (Double.isNaN(weight)) {
            throw rows.errorInRow("the weight is missing");
        }
        try {
            int a = handle(rows.source);
            int b = handle(rows.target);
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
        } catch (RefusedException e) {
            throw rows.errorInRow(String.valueOf(e.getMessage()));
        }
    }

    private int handle(int name) {
        if (name >= handles.length || handles[name] == 0) {
            handles = IntArrays.grow(handles, name + 1);
            handles[name] = builder.protein(rows.names.get(name)) + 1;
        }
        return handles[name] - 1;
    }
}
