package trihop.engine.sweep;

import java.util.function.Supplier;
import trihop.engine.kernel.Panel;

/**
 * Quantities of an ordered pair, from which a score is made of both orders. A filler measures from the sources to the
 * targets; the sweep measures the other way beforehand, and serves that as {@link Tile#reverseHalf}.
 */
public interface Halves {
    /** One thread's means of measuring. As with a {@link Scorer}, a pair gets the same bits in any company. */
    interface Gauge {
        void begin(Sources sources);

        /** Writes each quantity from the sources to {@code count} of the targets, from {@code from} on, to its panel. */
        void measure(int[] targets, int from, int count, Panel[] halves);
    }

    /** How many quantities there are. */
    int count();

    /** Makes gauges for targets that are all among these, which are ascending. */
    Supplier<Gauge> against(int[] targets);
}
