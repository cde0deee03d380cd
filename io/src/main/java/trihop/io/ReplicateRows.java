package trihop.io;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import trihop.engine.ProfileTable;
import trihop.engine.RefusedException;
import trihop.io.table.Cells;

/** Several profiles for each protein, to be made into one. */
final class ReplicateRows {
    private record Profile(String replicate, DoubleArrayList values) {}

    private final int conditions;
    private final Map<String, List<Profile>> ofProtein = new LinkedHashMap<>();

    ReplicateRows(int conditions) {
        this.conditions = conditions;
    }

    /** @param once whether a protein may have only one row in each replicate */
    void add(String protein, String replicate, double[] values, boolean once) {
        List<Profile> rows = ofProtein.computeIfAbsent(protein, first -> new ArrayList<>());
        if (once && rows.stream().anyMatch(row -> row.replicate.equals(replicate))) {
            throw new RefusedException(
                    "the protein " + Cells.quote(protein) + " has a second row in replicate " + Cells.quote(replicate));
        }
        rows.add(new Profile(replicate, new DoubleArrayList(values)));
    }

    /** Values are sorted before they are summed, so that the order of the lines changes no bit. */
    ProfileTable means() {
        ProfileTable table = new ProfileTable(conditions);
        ofProtein.forEach((protein, rows) -> table.add(
                protein,
                IntStream.range(0, conditions)
                        .mapToDouble(k -> rows.stream()
                                .mapToDouble(row -> row.values.getDouble(k))
                                .filter(value -> !Double.isNaN(value))
                                .sorted()
                                .average()
                                .orElse(Double.NaN))
                        .toArray()));
        return table;
    }

    /** A replicate that lacks a protein leaves a gap. */
    ProfileTable endToEnd() {
        List<String> replicates = ofProtein.values().stream()
                .flatMap(List::stream)
                .map(Profile::replicate)
                .distinct()
                .sorted()
                .toList();
        ProfileTable table = new ProfileTable(Math.multiplyExact(conditions, Math.max(1, replicates.size())));
        ofProtein.forEach((protein, rows) -> {
            double[] joined = new double[table.conditionCount()];
            Arrays.fill(joined, Double.NaN);
            rows.forEach(row ->
                    row.values.getElements(0, joined, conditions * replicates.indexOf(row.replicate), conditions));
            table.add(protein, joined);
        });
        return table;
    }
}
