package trihop.engine.internal.sweep;

import java.util.function.Supplier;

/** What becomes of the scores. A sweep gives each of its threads one consumer, and may skip what is below its floors. */
public interface TileConsumer extends Floors {
    void accept(Tile tile);

    /** Follows a task's last tile in {@link Sweep#runInOrder(Region, Supplier)}: one task at a time, in order. */
    default void commit() {}
}
