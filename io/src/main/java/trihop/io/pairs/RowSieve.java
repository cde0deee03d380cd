package trihop.io.pairs;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trihop.io.names.Species;
import trihop.io.table.Counts;
import trihop.io.table.RowConditions;

/** Applies a {@link RowFilter} to one file's rows, and counts those that it leaves out. */
final class RowSieve {
    private static final int TAXA_SHOWN = 5;

    private final PairRows rows;
    private final Map<Omission, long[]> counts = new EnumMap<>(Omission.class);
    private final Set<String> otherTaxa = new LinkedHashSet<>();
    private final Set<String> wantedTaxa = new HashSet<>();
    private final Map<String, Boolean> isWanted = new HashMap<>();
    private @Nullable RowConditions conditions;
    private int scoreColumn = PairRows.NO_COLUMN;
    private RowFilter filter = RowFilter.PHYSICAL;
    private @Nullable IntFunction<List<String>> taxa;
    private @Nullable DoubleSupplier score;
    /** In float32, as a score from an Arrow file may be. */
    private float minScore = Float.NaN;

    RowSieve(PairRows rows) {
        this.rows = rows;
    }

    /** Returns the options that the file has no use for. */
    List<String> set(RowFilter given, @Nullable String weight) {
        filter = given;
        List<String> unused = new ArrayList<>();
        if (!filter.where().isEmpty()) {
            conditions = new RowConditions(rows.table, filter.where(), rows::items);
            conditions.unused.forEach(condition -> unused.add("--where " + condition.column()));
        }
        if (!filter.taxa().isEmpty() && (taxa = rows.taxa()) == null) {
            unused.add("--taxon");
        }
        filter.taxa().forEach(taxon -> wantedTaxa.add(Species.canonical(taxon)));
        minScore = (float) rows.minScore(filter);
        if (!Float.isNaN(minScore)) {
            scoreColumn = rows.filteredColumn(weight).orElse(PairRows.NO_COLUMN);
            if (scoreColumn == PairRows.NO_COLUMN) {
                unused.add("--min-score");
            } else if (filter.minScore().isPresent() || !selectsBy(scoreColumn)) {
                score = rows.cells(scoreColumn, "score");
            }
        }
        return unused;
    }

    /** Whether the user has said which values of this column to keep. */
    boolean selectsBy(int column) {
        return conditions != null && conditions.selectsBy(column);
    }

    /** Whether it looks at anything in a row but its score. */
    boolean selectsByCells() {
        return conditions != null || taxa != null;
    }

    boolean selectsByScore() {
        return score != null;
    }

    boolean readsScoresFrom(int column) {
        return column == scoreColumn;
    }

    boolean passes() {
        Omission omission = conditions != null && !rows.meets(conditions)
                ? Omission.UNWANTED
                : filter.keepAll() ? null : rows.omission();
        if (omission == null && taxa != null && !(isWanted(taxa.apply(0)) && isWanted(taxa.apply(1)))) {
            omission = Omission.OTHER_TAXON;
        }
        if (omission == null && score != null) {
            double value = score.getAsDouble();
            omission = Double.isNaN(value) ? Omission.NO_SCORE : isLow(value) ? Omission.LOW_SCORE : null;
        }
        if (omission != null) {
            count(omission, 1);
        }
        return omission == null;
    }

    boolean isLow(double value) {
        return (float) value < minScore;
    }

    void count(Omission omission, long rowCount) {
        counts.computeIfAbsent(omission, first -> new long[1])[0] += rowCount;
    }

    private boolean isWanted(List<String> ofProtein) {
        boolean wanted = false;
        for (String taxon : ofProtein) {
            wanted |= isWanted.computeIfAbsent(taxon, first -> wantedTaxa.contains(Species.canonical(taxon)));
        }
        if (!wanted && otherTaxa.size() < TAXA_SHOWN) {
            otherTaxa.addAll(ofProtein);
        }
        return wanted;
    }

    List<String> doubts() {
        return conditions == null ? new ArrayList<>() : conditions.doubts();
    }

    /** For a file in which no row is left. */
    Optional<String> advice() {
        return counts.keySet().stream().anyMatch(Omission::isByDefault)
                ? Optional.of("--keep-all keeps such rows")
                : Optional.empty();
    }

    /** Such as "left out 30 rows (26 genetic, 4 negative)". */
    Optional<String> summary() {
        List<String> reasons = new ArrayList<>();
        long total = 0;
        for (Omission omission : counts.keySet()) {
            long count = Objects.requireNonNull(counts.get(omission))[0];
            total += count;
            if (count > 0) {
                reasons.add(Counts.of(count) + " " + omission.phrase
                        + (omission == Omission.LOW_SCORE ? " " + minScore : "")
                        + (omission == Omission.OTHER_TAXON && !otherTaxa.isEmpty()
                                ? " such as " + String.join("/", otherTaxa)
                                : ""));
            }
        }
        return total == 0
                ? Optional.empty()
                : Optional.of("left out " + Counts.of(total, "row") + " (" + String.join(", ", reasons) + ")");
    }
}
