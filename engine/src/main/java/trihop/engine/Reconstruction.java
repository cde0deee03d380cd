package trihop.engine;

import java.util.BitSet;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.select.Ranking;
import trihop.engine.sweep.Workers;

/**
 * A network rebuilt from scores.
 *
 * @param edges the new network, best first; its known rows are the edges that were kept
 * @param connectedProteins how many proteins have an edge in it
 */
public record Reconstruction(Ranking edges, int kept, int added, int removed, int connectedProteins) {
    static Reconstruction of(Network network, Ranking edges, Workers workers) {
        PairTable table = edges.pairs().markKnown(network, workers);
        BitSet connected = new BitSet();
        int kept = 0;
        for (int row = 0; row < table.size(); row++) {
            kept += table.isKnown(row) ? 1 : 0;
            connected.set(table.sourceCodes()[row]);
            connected.set(table.targetCodes()[row]);
        }
        return new Reconstruction(
                edges, kept, table.size() - kept, network.edgeCount() - kept, connected.cardinality());
    }

    /** Whether over three quarters of the observed edges are gone: a sign that the method does not suit the network. */
    public boolean hasCollapsed() {
        return removed > 3L * kept;
    }
}
