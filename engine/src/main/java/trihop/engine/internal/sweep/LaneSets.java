package trihop.engine.internal.sweep;

import java.util.BitSet;

/** The rows of a sparse matrix for the proteins of one panel, as a set of lanes for each column. */
public final class LaneSets {
    private final int[] lanes;
    private final BitSet ofAnyLane;

    public LaneSets(int proteins) {
        lanes = new int[proteins];
        ofAnyLane = new BitSet(proteins);
    }

    void clear() {
        for (int partner = next(0); partner >= 0; partner = next(partner + 1)) {
            lanes[partner] = 0;
        }
        ofAnyLane.clear();
    }

    void add(int lane, int[] partners) {
        for (int partner : partners) {
            lanes[partner] |= 1 << lane;
            ofAnyLane.set(partner);
        }
    }

    public int lanesOf(int partner) {
        return lanes[partner];
    }

    /** Clears in sets[i] the lanes of column {@code columns[first + i]}, for i below {@code count}. */
    void removeFrom(int[] sets, int[] columns, int first, int count) {
        for (int i = 0; i < count; i++) {
            sets[i] &= ~lanes[columns[first + i]];
        }
    }

    /** The first column from this one on that some lane has, or −1. */
    public int next(int from) {
        return ofAnyLane.nextSetBit(from);
    }
}
