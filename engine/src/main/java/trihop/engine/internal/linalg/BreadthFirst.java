package trihop.engine.internal.linalg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trihop.engine.internal.kernel.SparseMatrix;

/** One thread's searches of a symmetric matrix's graph. */
public final class BreadthFirst {
    private final SparseMatrix graph;
    private final int[] queue;
    private final int[] hops;
    private int reached;

    public BreadthFirst(SparseMatrix graph) {
        this.graph = graph;
        queue = new int[graph.rowCount()];
        hops = new int[graph.rowCount()];
        Arrays.fill(hops, -1);
    }

    /** The members of each connected component, ascending; the components go by their first members. */
    public static List<int[]> components(SparseMatrix graph) {
        BreadthFirst search = new BreadthFirst(graph);
        List<int[]> components = new ArrayList<>();
        for (int start = 0; start < graph.rowCount(); start++) {
            if (search.hops[start] < 0) {
                search.spread(start);
                components.add(Arrays.copyOf(search.queue, search.reached));
                Arrays.sort(components.getLast());
            }
        }
        return components;
    }

    /** The hops to every row, or −1 where there is no path. The next search reuses the array. */
    public int[] hopsFrom(int start) {
        for (int i = 0; i < reached; i++) {
            hops[queue[i]] = -1;
        }
        spread(start);
        return hops;
    }

    private void spread(int start) {
        hops[start] = 0;
        queue[0] = start;
        reached = 1;
        for (int next = 0; next < reached; next++) {
            int row = queue[next];
            for (int entry = graph.start(row), end = graph.end(row); entry < end; entry++) {
                int partner = graph.column(entry);
                if (hops[partner] < 0) {
                    hops[partner] = hops[row] + 1;
                    queue[reached++] = partner;
                }
            }
        }
    }
}
