package trihop.engine.internal.sweep;

import java.util.function.Supplier;

/**
 * Scores that are computed a tile at a time. {@link Features} and {@link PairScores} are the other two shapes of a method,
 * and both turn into this one.
 *
 * <p>A pair is only ever asked for with its lower-numbered protein as the source, and must get the same bits whatever else is
 * in the tile. That gives each pair one value, though float sums depend on their order.
 */
@FunctionalInterface
public interface TileScores {
    /** Prepares for one pass. The result makes a filler for each thread. */
    Supplier<Filler> against(Pass pass);

    /** These scores, changed tile by tile. */
    default TileScores then(Filler.Transform transform) {
        return pass -> {
            Supplier<Filler> fillers = against(pass);
            return () -> fillers.get().then(transform);
        };
    }
}
