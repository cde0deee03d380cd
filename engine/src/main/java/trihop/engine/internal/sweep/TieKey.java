package trihop.engine.internal.sweep;

/** Orders the pairs of equal score. */
@FunctionalInterface
public interface TieKey {
    /** Higher first, as an unsigned number. */
    int of(int source, int target);

    /** True only if the two sources have the same key with every target. */
    default boolean areAlike(int source, int other) {
        return false;
    }
}
