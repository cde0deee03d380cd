package trihop.engine.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import trihop.engine.internal.kernel.Ascending;
import trihop.engine.internal.kernel.CsrArrays;

/** A hash of a network's names, edges and weights that does not depend on how its file was written. */
public final class Fingerprint {
    private Fingerprint() {}

    /**
     * The SHA-256, in hexadecimal, of: each name in sorted order, as UTF-8 and a line feed; then each edge in sorted order,
     * as the int32 places of its two names, the lower first, and its float32 weight, all little-endian.
     */
    public static String of(Network network) {
        String hash = network.fingerprint;
        if (hash == null) {
            hash = compute(network);
            network.fingerprint = hash;
        }
        return hash;
    }

    private static String compute(Network network) {
        MessageDigest digest = sha256();
        Names names = network.names();
        digest.update((String.join("\n", names.sorted()) + "\n").getBytes(UTF_8));
        int[] byCode = new int[names.count()];
        Arrays.setAll(byCode, names::protein);
        CsrArrays sorted = Symmetric.renumber(network.adjacency().toArrays(), byCode, Symmetric.ONE_THREAD);
        for (int row = 0; row < byCode.length; row++) {
            digest.update(edgesFrom(sorted, row));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static ByteBuffer edgesFrom(CsrArrays sorted, int row) {
        int first = Ascending.firstFrom(sorted.columns, sorted.offsets[row], sorted.offsets[row + 1], row);
        int[] words = new int[3 * (sorted.offsets[row + 1] - first)];
        for (int entry = first, at = 0; at < words.length; entry++) {
            words[at++] = row;
            words[at++] = sorted.columns[entry];
            words[at++] = Float.floatToRawIntBits(sorted.value(entry));
        }
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        return bytes;
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }
}
