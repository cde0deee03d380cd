package trihop.engine.internal.method;

import trihop.engine.internal.sweep.Scorer;
import trihop.engine.method.Parameters;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** The work that a method does once for a network. It may run sweeps of its own. */
@FunctionalInterface
public interface Preparation {
    Scorer prepare(Network network, Parameters parameters, Workers workers);
}
