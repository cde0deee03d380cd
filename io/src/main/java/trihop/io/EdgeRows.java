package trihop.io;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;

/** Feeds the rows of an edge list to a builder, and counts what becomes of them. */
final class EdgeRows {
    private final TextTable table;
    private final PairRows rows;
    private final @Nullable NumberCells weights;
    private final int weightColumn;
    private final NetworkBuilder builder;

    /** For each of the rows' names, its handle in the builder plus one. */
    private int[] handles = new int[1 << 14];

    private long edges;
    private long selfLoops;
    private long weightless;

    EdgeRows(TextTable table, PairRows rows, @Nullable String weight, boolean keepSelfLoops) {
        this.table = table;
        this.rows = rows;
        weights = weight == null ? null : new NumberCells(table, "weight");
        weightColumn = weight == null ? -1 : rows.layout.weightColumn(weight);
        builder = Network.builder().keepSelfLoops(keepSelfLoops);
    }

    Network read() {
        while (addNextRow()) {
            // A method for each row is compiled sooner than a long loop.
        }
        if (weights != null) {
            weights.finish();
        }
        if (edges + selfLoops + weightless == 0) {
            throw table.error("there are no edges in it");
        }
        refuseNumbersSpelledTwice();
        return builder.build();
    }

    List<String> summary(Network network) {
        List<String> parts = rows.remarks();
        parts.addFirst(Counts.of(network.proteinCount(), "protein") + ", " + Counts.of(network.edgeCount(), "edge"));
        if (edges > network.edgeCount()) {
            parts.add("merged " + Counts.of(edges - network.edgeCount(), "repeated pair"));
        }
        if (network.selfLoopCount() > 0) {
            parts.add("kept " + Counts.of(network.selfLoopCount(), "self-loop"));
        } else if (selfLoops > 0) {
            parts.add("dropped " + Counts.of(selfLoops, "self-loop"));
        }
        if (weightless > 0) {
            parts.add("skipped " + Counts.of(weightless, "row") + " of weight 0");
        }
        return parts;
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
            throw table.error("both " + Cells.quote(name) + " and " + Cells.quote(name + ".0")
                    + " name a protein; save the names as text");
        }
    }

    private boolean addNextRow() {
        Row row = rows.next();
        if (row == null) {
            return false;
        }
        double weight = weights == null ? 1 : weights.read(row, weightColumn);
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
            return true;
        } catch (RefusedException e) {
            throw table.error(row, String.valueOf(e.getMessage()));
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
