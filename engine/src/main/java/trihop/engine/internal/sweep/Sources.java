package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.network.Network;

/** The ascending proteins in the lanes of one panel, with their columns of the adjacency matrix as bitsets. */
public final class Sources {
    private final Network network;
    private final @Nullable SparseMatrix excludedPairs;
    private final int[] proteins = new int[LANES];
    final LaneSets adjacent;

    /** The pairs that the region excludes. */
    final LaneSets excluded;

    private int count;

    public Sources(Network network) {
        this(network, null);
    }

    Sources(Network network, @Nullable SparseMatrix excludedPairs) {
        this.network = network;
        this.excludedPairs = excludedPairs;
        adjacent = new LaneSets(network.proteinCount());
        excluded = new LaneSets(network.proteinCount());
    }

    /** Takes one panel of an ascending list. */
    public void load(int[] all, int panel) {
        adjacent.clear();
        excluded.clear();
        count = Math.min(LANES, all.length - panel * LANES);
        System.arraycopy(all, panel * LANES, proteins, 0, count);
        for (int lane = 0; lane < count; lane++) {
            int protein = proteins[lane];
            adjacent.add(lane, network.neighbours(protein));
            if (excludedPairs != null) {
                excluded.add(lane, excludedPairs.columnsOf(protein));
            }
        }
    }

    public int count() {
        return count;
    }

    public int protein(int lane) {
        return proteins[lane];
    }

    /** Copies each lane's value from an array by protein. */
    public void spread(float[] byProtein, float[] byLane) {
        for (int lane = 0; lane < LANES; lane++) {
            byLane[lane] = byProtein[proteins[lane]];
        }
    }

    /** The lanes whose protein has an edge to this one. */
    public int adjacentTo(int protein) {
        return adjacent.lanesOf(protein);
    }

    /** The lanes whose protein has a lower number than this one. */
    public int before(int protein) {
        int lanes = protein > proteins[count - 1] ? count : Ascending.firstFrom(proteins, 0, count, protein);
        return (int) ((1L << lanes) - 1);
    }

    /** The first protein from {@code from} on that has an edge to some lane, or −1. */
    public int nextPartner(int from) {
        return adjacent.next(from);
    }
}
