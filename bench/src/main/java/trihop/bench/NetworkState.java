package trihop.bench;

import java.nio.file.Path;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;
import trihop.io.NetworkReader;

/** The network and the threads of a benchmark. */
@State(Scope.Benchmark)
public class NetworkState {
    /** A file, or {@code example}. */
    @Param("example")
    public String file;

    @Param("2")
    public int threads;

    Network network;
    Workers workers;

    @Setup
    public void load() {
        network = file.equals("example") ? DuplicationModel.example() : NetworkReader.DEFAULT.read(Path.of(file));
        workers = Workers.of(threads);
    }

    @TearDown
    public void close() {
        network.close();
    }
}
