package trihop.engine.internal.method.diffusion;

import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.internal.sweep.Prefilter;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;

/**
 * Finds the pairs with a high SimRank. No two different proteins score above the decay c, so a pair scores at most
 * c (c + (1 − c) cn / (k_x k_y)). Above c², both thus have few partners, and share one.
 */
record FewPartners(Network network, double decay) implements Prefilter {
    /** Covers the rounding of the scores. */
    private static final double SLACK = 0.999;

    /** Two proteins with one and the same partner reach it. */
    @Override
    public float firstFloor(int wanted) {
        return (float) decay;
    }

    @Override
    public boolean find(float floor, int limit, PairList found) {
        double leastShare = (SLACK * floor / decay - decay) / (1 - decay);
        if (!(leastShare > 0)) {
            return false;
        }
        int first = 0;
        while (first < network.proteinCount() && network.degree(first) * leastShare > 1) {
            first++;
        }
        SparseMatrix a = network.adjacency();
        for (int shared = 0; shared < a.rowCount(); shared++) {
            for (int one = a.entryFrom(shared, first), end = a.end(shared); one < end && found.size() <= limit; one++) {
                for (int other = one + 1; other < end; other++) {
                    found.add(a.column(one), a.column(other));
                }
            }
        }
        return found.size() <= limit;
    }
}
