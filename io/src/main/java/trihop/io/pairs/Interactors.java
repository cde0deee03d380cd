package trihop.io.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.agrona.collections.Object2IntHashMap;
import org.jspecify.annotations.Nullable;
import trihop.io.names.Mentions;
import trihop.io.table.CellNumbers;
import trihop.io.table.Cells;
import trihop.io.table.Row;

/** The proteins of a table that names each in several ways, or gives its species. Each is parsed once, when first seen. */
final class Interactors {
    private record Kind(Naming naming, boolean dependsOnSpecies, List<String> names) {}

    private final UnaryOperator<String> checked;
    private final Map<String, Kind> kinds = new LinkedHashMap<>();
    private final List<String> species = new ArrayList<>();
    private final Object2IntHashMap<String> numbers = new Object2IntHashMap<>(PairRows.MISSING);
    private final CellNumbers seen = new CellNumbers(this::numberOf);
    private final int[][] keyColumns = {{}, {}};
    private @Nullable Naming speciesOf;

    // The protein that is being looked up.
    private Row row = Row.of(0, List.of());
    private int end;

    /** @param checked gives a name back if it can be a protein's */
    Interactors(UnaryOperator<String> checked) {
        this.checked = checked;
    }

    /** The first offer is the default. A symbol depends on the species, since it may mean a gene of any. */
    void offer(String kind, @Nullable Naming naming, boolean dependsOnSpecies) {
        if (naming != null && kinds.putIfAbsent(kind, new Kind(naming, dependsOnSpecies, new ArrayList<>())) == null) {
            addToKey(naming);
        }
    }

    void setSpecies(@Nullable Naming naming) {
        speciesOf = naming;
        if (naming != null) {
            addToKey(naming);
        }
    }

    private void addToKey(Naming naming) {
        Arrays.setAll(
                keyColumns,
                end -> IntStream.concat(
                                IntStream.of(keyColumns[end]),
                                IntStream.of(naming.columns().get(end)))
                        .distinct()
                        .toArray());
    }

    Set<String> kinds() {
        return kinds.keySet();
    }

    boolean hasSpecies(String kind) {
        return speciesOf != null && Objects.requireNonNull(kinds.get(kind)).dependsOnSpecies;
    }

    int count() {
        return numbers.size();
    }

    int number(Row row, int end) {
        this.row = row;
        this.end = end;
        return row.identify(keyColumns[end], seen);
    }

    private int numberOf(String cells) {
        int number = numbers.getValue(cells);
        if (number == PairRows.MISSING) {
            number = numbers.size();
            numbers.put(cells, number);
            UnaryOperator<String> check = checked;
            for (Kind kind : kinds.values()) {
                String name = kind.naming.of(row, end);
                kind.names.add(Cells.isMissing(name) ? "" : check.apply(name));
                // A flaw matters only in the kind of name that is used.
                check = UnaryOperator.identity();
            }
            species.add(speciesOf == null ? "" : speciesOf.of(row, end));
        }
        return number;
    }

    /** They grow as rows are read. */
    List<Mentions> mentions() {
        return kinds.entrySet().stream()
                .map(kind -> new Mentions(
                        kind.getKey(), kind.getValue().names, hasSpecies(kind.getKey()) ? species : List.of()))
                .toList();
    }

    /** Makes a kind the first. */
    void prefer(String kind) {
        Map<String, Kind> all = new LinkedHashMap<>(kinds);
        kinds.keySet().retainAll(Set.of(kind));
        kinds.putAll(all);
    }
}
