package trihop.io;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import trihop.engine.RefusedException;
import trihop.io.table.Failures;

/** The interactomes of the benchmark by Wang et al. (2023), as its repository holds them at one commit. */
public enum Dataset {
    HURI("HuRI.csv", "c312a9ae5f24479944775287624604db6e449a435011874d201224263f3fdc4c", "Luck et al. 2020"),
    YEAST("Yeast.csv", "34a53321870101de648cc4aa368a9f096f752d3efbe4ee095bc88bdf7276b8f6", "Yu et al. 2008"),
    WORM("C.%20elegans.csv", "2f4f7ac51d8773447e18a75910bb340124d6f1dc729b1e069fdb878a87aabf14", "Simonis et al. 2009"),
    PLANT(
            "Arabidopsis.csv",
            "dd59bfb7923cb1987afb3f3452f0e3b233d666beee527b75e7d1ef113460242b",
            "the Arabidopsis Interactome Mapping Consortium 2011");

    public static final String ORIGIN =
            "https://raw.githubusercontent.com/spxuw/PPI-Prediction-Project/5e2f7beb596987de7b97a0cf48900915a64aad99/Interactomes";

    /** Several times the largest file. */
    private static final int MAX_BYTES = 1 << 24;

    private static final int TIMEOUT_MILLIS = 30_000;

    private final String remoteName;
    private final String sha256;
    public final String authors;

    Dataset(String remoteName, String sha256, String authors) {
        this.remoteName = remoteName;
        this.sha256 = sha256;
        this.authors = authors;
    }

    /** The file's bytes, checked against its SHA-256. {@code folder} is the address of {@link #ORIGIN} or of a copy. */
    public byte[] download(String folder) {
        String address = folder + (folder.endsWith("/") ? "" : "/") + remoteName;
        try {
            URLConnection connection = URI.create(address).toURL().openConnection();
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            try (InputStream in = connection.getInputStream()) {
                byte[] bytes = in.readNBytes(MAX_BYTES);
                if (!isContent(bytes)) {
                    throw new IOException("its SHA-256 is not the published file's");
                }
                return bytes;
            }
        } catch (IOException e) {
            throw Failures.cannot("download", address, e);
        } catch (IllegalArgumentException e) {
            throw new RefusedException("'" + folder + "' is no web address", e);
        }
    }

    public boolean isIn(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return isContent(in.readNBytes(MAX_BYTES));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private boolean isContent(byte[] bytes) {
        return DigestUtils.sha256Hex(bytes).equals(sha256);
    }
}
