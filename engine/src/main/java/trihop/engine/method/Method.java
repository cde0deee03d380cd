package trihop.engine.method;

import trihop.engine.network.Network;
import trihop.engine.sweep.Scorer;
import trihop.engine.sweep.Workers;

/**
 * A way to score pairs, with what users need to choose it.
 *
 * @param cost the time that a sweep of all pairs takes, for n proteins and m edges
 */
public record Method(String name, String summary, String citation, String cost, Preparation preparation) {
    /** The work done once for a network. It may run sweeps of its own. */
    @FunctionalInterface
    public interface Preparation {
        Scorer prepare(Network network, Workers workers);
    }
}
