package trihop.engine.sweep;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trihop.engine.kernel.Panel;

/**
 * A method prepared for one network. A pair is only ever asked for with its lower-numbered protein as the source, and
 * must get the same bits whatever else is in the tile. That gives each pair one value, though float sums depend on
 * their order.
 */
public interface Scorer extends AutoCloseable {
    /** One thread's means of filling tiles. */
    interface Filler {
        /**
         * Starts a task of the panels from {@code firstPanel} to {@code endPanel}. A pair that scores below the floors may be given
         * any value below them.
         */
        default void beginTask(Region region, int firstPanel, int endPanel, Floors floors) {}

        /** Starts a panel; the tiles that follow have these sources. */
        default void begin(Sources sources) {}

        /** Writes a finite score into every wanted cell. The other cells may hold anything. */
        void fill(Tile tile, Panel scores);
    }

    /** Makes fillers for tiles whose targets are all among these, which are ascending. */
    Supplier<Filler> against(int[] targets);

    /** What the fillers need measured from the targets to the sources, if anything. */
    default @Nullable Halves halves() {
        return null;
    }

    /** A way to find the best pairs without a sweep of all. It may itself cost a pass over the network. */
    default @Nullable Screen screen() {
        return null;
    }

    /** How many consecutive panels a thread should take at a time, if they can share work. */
    default int panelsPerTask() {
        return 1;
    }

    /** No pair of a protein from {@code source} on and one from {@code target} on scores above this. */
    default float ceiling(int source, int target) {
        return Float.POSITIVE_INFINITY;
    }

    /** The same for the pairs that are not edges. */
    default float unmappedCeiling(int source, int target) {
        return ceiling(source, target);
    }

    /** The least score that is evidence for a pair. A ranked list holds nothing below it. */
    default float leastEvidence() {
        return Float.MIN_VALUE;
    }

    /** False for a pair that rests on too little to enter a ranked list, whatever its score. */
    default boolean hasEvidence(int source, int target) {
        return true;
    }

    /** Orders equal scores: higher first, as an unsigned number. */
    default int tieBreak(int source, int target) {
        return 0;
    }

    /** Whether {@link #tieBreak} is ever other than 0. */
    default boolean breaksTies() {
        return false;
    }

    /** What users should know about the preparation. */
    default List<String> warnings() {
        return List.of();
    }

    @Override
    default void close() {}
}
