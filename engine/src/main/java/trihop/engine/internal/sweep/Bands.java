package trihop.engine.internal.sweep;

import org.agrona.collections.IntArrayList;
import trihop.engine.internal.runtime.MemoryBudget;
import trihop.engine.network.Network;

/** Cuts a pass into bands of panels whose {@link ReverseHalves} fit a room. With no halves to keep, one band has all the panels. */
final class Bands {
    private static final long BYTES_PER_EDGE = 1280;
    private static final long LEAST_ROOM = 64 << 20;
    private static final long USUAL_ROOM = 256 << 20;
    private static final long MOST_ROOM = 1 << 30;

    /** The panel after each band's last. */
    final IntArrayList ends = new IntArrayList();

    /** What the halves of the largest band take. */
    final long floats;

    /** A band has at least one panel, however small the room. */
    Bands(Pass pass, long mostBytes, MemoryBudget memory) {
        int panels = pass.region().panelCount();
        long[] ofPanel = new long[pass.reversed.isEmpty() ? 0 : panels];
        long all = 0;
        int quantities = 0;
        for (ReverseHalves halves : pass.reversed) {
            quantities += halves.quantityCount();
            for (int panel = 0; panel < panels; panel++) {
                ofPanel[panel] += halves.floats(panel);
                all += halves.floats(panel);
            }
        }
        // A room is larger than usual only for several quantities, and if the memory is to spare.
        long wanted = Math.min(Float.BYTES * all, Math.min(mostBytes, quantities * USUAL_ROOM));
        long room = wanted <= USUAL_ROOM ? wanted : Math.clamp(memory.left() / 4, USUAL_ROOM, wanted);

        long largest = 0;
        long latest = 0;
        for (int panel = 0; panel < ofPanel.length; panel++) {
            if (panel > 0 && Float.BYTES * (latest + ofPanel[panel]) > room) {
                ends.addInt(panel);
                latest = 0;
            }
            latest += ofPanel[panel];
            largest = Math.max(largest, latest);
        }
        ends.addInt(panels);
        floats = largest;
    }

    /** Each band repeats two hops over the network, so a larger network gets larger bands. */
    static long bytesFor(Network network) {
        return Math.clamp(BYTES_PER_EDGE * network.edgeCount(), LEAST_ROOM, MOST_ROOM);
    }
}
