package trihop.engine.internal.select;

import trihop.engine.internal.sweep.CandidatePairs;
import trihop.engine.internal.sweep.Sweep;
import trihop.engine.network.PairList;

/** The pairs that reach a floor, in no fixed order. */
public final class UnrankedPairs {
    private UnrankedPairs() {}

    /** Among all pairs, edges too. Stops soon after it has more than {@code limit}. */
    public static PairList reaching(Sweep sweep, float floor, int limit) {
        PairList found = new PairList();
        new ThresholdCollector(floor) {
            @Override
            public void accept(int x, int y, float score) {
                found.add(x, y);
            }

            @Override
            float nextFloor() {
                return found.size() > limit ? Float.POSITIVE_INFINITY : floor;
            }
        }.from(sweep, CandidatePairs.all(sweep.network().proteinCount(), true));
        return found;
    }
}
