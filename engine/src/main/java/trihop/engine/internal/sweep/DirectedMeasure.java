package trihop.engine.internal.sweep;

import java.util.function.Supplier;
import trihop.engine.internal.kernel.Panel;

/**
 * Quantities of an ordered pair, for a score that is made of both orders: its two halves. A filler measures from the sources
 * to the targets, and gets the other half from {@link Pass#inReverse}.
 */
public interface DirectedMeasure {
    /** Measures on one thread. As with {@link TileScores}, a pair gets the same bits whatever is measured with it. */
    interface Measurer {
        void begin(Sources sources);

        /** Writes each quantity from the sources to {@code count} of the targets, from {@code from} on, to its panel. */
        void measure(int[] targets, int from, int count, Panel[] quantities);
    }

    int quantityCount();

    /** Makes measurers that are right from any of these sources to any of these targets. Both are ascending. */
    Supplier<Measurer> between(int[] sources, int[] targets);
}
