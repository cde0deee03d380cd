package trihop.engine.internal.sweep;

import static trihop.engine.internal.kernel.Panel.LANES;

import org.jspecify.annotations.Nullable;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.SparseMatrix;
import trihop.engine.network.Network;

/**
 * The ascending proteins in the lanes of one panel. Their columns of the adjacency matrix are kept as bitsets, once the panel
 * has been asked enough to repay them.
 */
public final class Sources {
    /** A search costs about as much as listing this many partners. */
    private static final int PARTNERS_PER_SEARCH = 8;

    private final SparseMatrix adjacency;
    private final @Nullable SparseMatrix excludedPairs;
    private final int[] proteins = new int[LANES];
    private final LaneSets adjacent;
    /** The pairs that the region excludes. */
    private final LaneSets excluded;

    private int count;
    private boolean listed;
    private int searchesLeft;

    public Sources(Network network) {
        this(network, null);
    }

    Sources(Network network, @Nullable SparseMatrix excludedPairs) {
        adjacency = network.adjacency();
        this.excludedPairs = excludedPairs;
        adjacent = new LaneSets(network.proteinCount());
        excluded = new LaneSets(excludedPairs == null ? 0 : network.proteinCount());
    }

    /** Takes one panel of an ascending list. */
    public void load(int[] all, int panel) {
        count = Math.min(LANES, all.length - panel * LANES);
        System.arraycopy(all, panel * LANES, proteins, 0, count);
        listed = false;
        searchesLeft = count * adjacency.rowLength(proteins[count / 2]) / PARTNERS_PER_SEARCH;
        if (excludedPairs != null) {
            list(excludedPairs, excluded);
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
        return takeSearches(1) ? search(protein) : adjacent().lanesOf(protein);
    }

    /** Whether asking {@link #adjacentTo} about this many proteins costs less than going through all the lanes' partners. */
    public boolean searchesFor(int proteinCount) {
        return !listed && proteinCount <= searchesLeft;
    }

    /** The lanes whose protein has a lower number than this one. */
    public int before(int protein) {
        int lanes = protein > proteins[count - 1] ? count : Ascending.firstFrom(proteins, 0, count, protein);
        return (int) ((1L << lanes) - 1);
    }

    /** The first protein from {@code from} on that has an edge to some lane, or −1. */
    public int nextPartner(int from) {
        return adjacent().next(from);
    }

    /** Clears in sets[i] the lanes that have an edge to {@code targets[first + i]}, for i below {@code rows}. */
    void removeAdjacent(int[] sets, int[] targets, int first, int rows) {
        if (takeSearches(rows)) {
            for (int i = 0; i < rows; i++) {
                sets[i] &= ~search(targets[first + i]);
            }
        } else {
            adjacent().removeFrom(sets, targets, first, rows);
        }
    }

    /** The same for the pairs that the region excludes. */
    void removeExcluded(int[] sets, int[] targets, int first, int rows) {
        if (excludedPairs != null) {
            excluded.removeFrom(sets, targets, first, rows);
        }
    }

    LaneSets adjacent() {
        if (!listed) {
            list(adjacency, adjacent);
            listed = true;
        }
        return adjacent;
    }

    /** Sets, for each protein, the lanes that have an entry for it in a symmetric matrix. */
    public void list(SparseMatrix matrix, LaneSets sets) {
        sets.clear();
        for (int lane = 0; lane < count; lane++) {
            sets.add(lane, matrix.columnsOf(proteins[lane]));
        }
    }

    private boolean takeSearches(int searches) {
        if (!searchesFor(searches)) {
            return false;
        }
        searchesLeft -= searches;
        return true;
    }

    /** Looks for the lanes among the protein's own partners. */
    private int search(int protein) {
        int lanes = 0;
        int lane = 0;
        for (int entry = adjacency.entryFrom(protein, proteins[0]), end = adjacency.end(protein);
                entry < end && adjacency.column(entry) <= proteins[count - 1];
                entry++) {
            int partner = adjacency.column(entry);
            while (proteins[lane] < partner) {
                lane++;
            }
            lanes |= proteins[lane] == partner ? 1 << lane : 0;
        }
        return lanes;
    }
}
