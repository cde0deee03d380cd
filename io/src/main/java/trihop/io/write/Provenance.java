package trihop.io.write;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trihop.engine.network.Fingerprint;
import trihop.engine.network.Network;

/**
 * How a table was made, for an Arrow schema's metadata.
 *
 * @param parameters as {@code name=value}; any other has its default
 * @param model the hash of a saved model that was used, whose own parameters and seed hold for its method; else empty
 */
public record Provenance(
        String command,
        List<String> methods,
        List<String> parameters,
        long seed,
        List<Network> networks,
        String model) {
    /** Changes only if a reader of the earlier schemas would misread the new ones. */
    private static final String FORMAT_VERSION = "1";

    public Provenance(
            String command, List<String> methods, List<String> parameters, long seed, List<Network> networks) {
        this(command, methods, parameters, seed, networks, "");
    }

    static Map<String, String> metadata(@Nullable Provenance provenance) {
        Map<String, String> metadata = new LinkedHashMap<>();
        metadata.put("trihop.format", FORMAT_VERSION);
        metadata.put(
                "trihop.version",
                Objects.toString(Provenance.class.getPackage().getImplementationVersion(), "unknown"));
        if (provenance != null) {
            metadata.put("trihop.command", provenance.command);
            metadata.put("trihop.method", String.join(",", provenance.methods));
            metadata.put("trihop.parameters", String.join(",", provenance.parameters));
            metadata.put("trihop.seed", Long.toString(provenance.seed));
            metadata.put(
                    "trihop.network",
                    String.join(
                            ",",
                            provenance.networks.stream().map(Fingerprint::of).toList()));
            if (!provenance.model.isEmpty()) {
                metadata.put("trihop.model", provenance.model);
            }
        }
        return metadata;
    }
}
