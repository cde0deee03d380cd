package trihop.io.pairs;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import trihop.io.table.RowCondition;

/**
 * Which rows of a file become edges.
 *
 * @param keepAll whether to keep what is no physical interaction of two proteins, and STRING's weak links
 * @param taxa NCBI taxonomy identifiers, one of which each protein must have; empty for any
 * @param minScore the least score, in place of the format's default
 * @param where conditions that a row must meet, all of them
 */
public record RowFilter(boolean keepAll, Set<String> taxa, OptionalDouble minScore, List<RowCondition> where) {
    public static final RowFilter PHYSICAL = new RowFilter(false, Set.of(), OptionalDouble.empty());
    public static final RowFilter KEEP_ALL = new RowFilter(true, Set.of(), OptionalDouble.empty());

    public RowFilter(boolean keepAll, Set<String> taxa, OptionalDouble minScore) {
        this(keepAll, taxa, minScore, List.of());
    }

    /** With a further condition, such as {@code BFDR<=0.01} or {@code method=Y2H,PCA}. */
    public RowFilter where(String condition) {
        return new RowFilter(
                keepAll,
                taxa,
                minScore,
                Stream.concat(where.stream(), Stream.of(RowCondition.parse(condition)))
                        .toList());
    }
}
