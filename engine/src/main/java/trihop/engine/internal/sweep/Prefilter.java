package trihop.engine.internal.sweep;

import trihop.engine.network.PairList;

/** An exact bound that names the few pairs which may score highly, for much less than it costs to score them all. */
public interface Prefilter {
    /** A floor that few pairs reach, from which to start looking for the best {@code wanted}. */
    float firstFloor(int wanted);

    /**
     * Adds every pair that reaches a positive floor to {@code found}, in any order and among any others; edges too, if the method
     * scores them. Gives up and returns false if that is more than about {@code limit} pairs.
     */
    boolean find(float floor, int limit, PairList found);
}
