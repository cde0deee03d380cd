package trihop.io;

import trihop.engine.network.Network;

/** A network, and every name for its proteins that its files and a table of labels gave. Closing it closes the network. */
public record LabelledNetwork(Network network, Labels labels) implements AutoCloseable {
    @Override
    public void close() {
        network.close();
    }
}
