package trihop.engine.sweep;

import static trihop.engine.kernel.Panel.LANES;

import java.util.Arrays;
import java.util.BitSet;
import trihop.engine.network.Network;

/** The ascending proteins in the lanes of one panel, with their columns of the adjacency matrix as bitsets. */
public final class Sources {
    private final Network network;
    private final int[] proteins = new int[LANES];
    private final int[] adjacentLanes;
    private final BitSet partners;
    private int count;

    Sources(Network network) {
        this.network = network;
        adjacentLanes = new int[network.proteinCount()];
        partners = new BitSet(network.proteinCount());
    }

    void load(int[] all, int panel) {
        clear();
        count = Math.min(LANES, all.length - panel * LANES);
        System.arraycopy(all, panel * LANES, proteins, 0, count);
        for (int lane = 0; lane < count; lane++) {
            mark(network.neighbours(proteins[lane]), lane);
        }
    }

    private void clear() {
        for (int partner = nextPartner(0); partner >= 0; partner = nextPartner(partner + 1)) {
            adjacentLanes[partner] = 0;
        }
        partners.clear();
    }

    private void mark(int[] neighbours, int lane) {
        for (int partner : neighbours) {
            adjacentLanes[partner] |= 1 << lane;
            partners.set(partner);
        }
    }

    public int count() {
        return count;
    }

    public int protein(int lane) {
        return proteins[lane];
    }

    /** The lanes whose protein has an edge to this one. */
    public int adjacentTo(int protein) {
        return adjacentLanes[protein];
    }

    /** The lanes whose protein has a lower number than this one. */
    public int before(int protein) {
        int lanes = count;
        if (protein <= proteins[count - 1]) {
            int found = Arrays.binarySearch(proteins, 0, count, protein);
            lanes = found < 0 ? ~found : found;
        }
        return (int) ((1L << lanes) - 1);
    }

    /** The first protein from {@code from} on that has an edge to some lane, or −1. */
    public int nextPartner(int from) {
        return partners.nextSetBit(from);
    }
}
