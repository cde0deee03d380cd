package trihop.engine.internal.sweep;

import java.util.function.Supplier;

/** Scores for a batch of listed pairs, on one thread. It suits a model that looks at each pair on its own. */
@FunctionalInterface
public interface PairScores {
    /** Scores the first {@code count} pairs. Each source has a lower number than its target. */
    void score(int[] sources, int[] targets, int count, float[] scores);

    /** The model is asked for the wanted pairs of one tile at a time, and for no others. */
    static TileScores inTiles(Supplier<PairScores> newModel) {
        return pass -> () -> new BatchFiller(newModel.get());
    }
}
