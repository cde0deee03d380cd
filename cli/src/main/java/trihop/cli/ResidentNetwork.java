package trihop.cli;

import java.util.List;
import java.util.Map;
import trihop.engine.network.Network;
import trihop.io.LabelledNetwork;

/**
 * A network that the server keeps, with what a job on it would otherwise get from reading it.
 *
 * @param name its file's, without any folder
 * @param keepAll whether it was read with {@code --keep-all}, which holds for a job's other files too
 * @param warnings those of the reading; every job repeats them
 */
record ResidentNetwork(String id, String name, LabelledNetwork loaded, boolean keepAll, List<String> warnings) {
    /** The network that the server was started with. */
    static final String DEFAULT_ID = "default";

    /** Its names, labels and their indices. */
    private static final int BYTES_PER_PROTEIN = 1000;

    /** The sparse methods keep up to about this many arrays, each with a float for every entry of the adjacency matrix. */
    private static final int ARRAYS_PER_METHOD = 4;

    /** Reads the first operand. */
    static ResidentNetwork read(String id, Arguments arguments, Console console) {
        LabelledNetwork loaded = NetworkOptions.read(arguments, console);
        return new ResidentNetwork(
                id,
                String.valueOf(arguments.operand(0).getFileName()),
                loaded,
                arguments.has(NetworkOptions.KEEP_ALL),
                console.warnings());
    }

    /** Stands for it on a command line. Tables and pages show only the name, as they would for its file. */
    String operand() {
        return id + "/" + name;
    }

    Map<String, Object> description() {
        Network network = loaded.network();
        return Map.of("id", id, "name", name, "proteins", network.proteinCount(), "edges", network.edgeCount());
    }

    long estimatedBytes() {
        return (long) BYTES_PER_PROTEIN * loaded.network().proteinCount() + 2 * bytesPerArray();
    }

    /** Without its dense matrices, which a method counts against the budget itself. */
    long estimatedBytesOfMethod() {
        return ARRAYS_PER_METHOD * bytesPerArray();
    }

    private long bytesPerArray() {
        return Float.BYTES
                * (2L * loaded.network().edgeCount() + loaded.network().proteinCount());
    }
}
