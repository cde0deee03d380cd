package trihop.engine.sweep;

import java.util.function.Supplier;

/** What becomes of the scores. A sweep gives each of its threads one consumer. */
public interface TileConsumer {
    void accept(Tile tile);

    /** Scores below this are of no use, so the sweep may skip them. It never falls. */
    default float floor() {
        return Float.NEGATIVE_INFINITY;
    }

    /** Follows a task's last tile in {@link Sweep#runInOrder(Region, Supplier)}: one task at a time, in order. */
    default void commit() {}
}
