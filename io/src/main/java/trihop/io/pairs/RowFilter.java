package trihop.io.pairs;

import java.util.OptionalDouble;
import java.util.Set;

/**
 * Which rows of a file become edges.
 *
 * @param keepAll whether to keep what is no physical interaction of two proteins, and STRING's weak links
 * @param taxa NCBI taxonomy identifiers, one of which each protein must have; empty for any
 * @param minScore the least score, in place of the format's default
 */
public record RowFilter(boolean keepAll, Set<String> taxa, OptionalDouble minScore) {
    public static final RowFilter PHYSICAL = new RowFilter(false, Set.of(), OptionalDouble.empty());
    public static final RowFilter KEEP_ALL = new RowFilter(true, Set.of(), OptionalDouble.empty());
}
