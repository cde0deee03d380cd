package trihop.engine.sweep;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trihop.engine.network.Network;

/** Consecutive panels of a region, with the reverse halves of each scorer that has any. */
final class Band implements AutoCloseable {
    final int firstPanel;
    final int endPanel;
    private final List<@Nullable ReverseHalves> reversed = new ArrayList<>();

    Band(Region region, List<Scorer> scorers, int firstPanel, int endPanel) {
        this.firstPanel = firstPanel;
        this.endPanel = endPanel;
        for (Scorer scorer : scorers) {
            Halves halves = scorer.halves();
            reversed.add(halves == null ? null : new ReverseHalves(region, halves, firstPanel, endPanel));
        }
    }

    static int halfCount(Scorer scorer) {
        Halves halves = scorer.halves();
        return halves == null ? 0 : halves.count();
    }

    void measureInReverse(Network network, Workers workers) {
        for (ReverseHalves halves : reversed) {
            if (halves != null) {
                halves.measure(network, workers);
            }
        }
    }

    @Nullable
    ReverseHalves reversedFor(int scorer) {
        return reversed.get(scorer);
    }

    @Override
    public void close() {
        for (ReverseHalves halves : reversed) {
            if (halves != null) {
                halves.close();
            }
        }
    }
}
