package trihop.cli.http;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.eclipse.jetty.http.HttpStatus;

/** An answer of several files, as a zip archive. Standard output streams into its first entry, and the others wait in memory. */
final class Bundle {
    static final String TYPE = "application/zip";

    private static final String STANDARD_OUTPUT = "stdout";
    private static final long MAX_WAITING_BYTES = 1 << 30;

    private final ZipOutputStream zip;
    private final Map<String, UnsynchronizedByteArrayOutputStream> waiting = new LinkedHashMap<>();
    private long waitingBytes;

    Bundle(Body body) throws IOException {
        zip = new ZipOutputStream(Channels.newOutputStream(body));
        zip.setLevel(Deflater.NO_COMPRESSION);
        zip.putNextEntry(new ZipEntry(STANDARD_OUTPUT));
    }

    WritableByteChannel standardOutput() {
        return Channels.newChannel(zip);
    }

    WritableByteChannel file(String name) {
        // A client may unpack the archive, so no entry can lead out of its folder.
        if (name.matches("(?s)\\.*|.*[/\\\\:\\p{Cc}].*") || name.equals(STANDARD_OUTPUT) || waiting.containsKey(name)) {
            throw new HttpRefusal(
                    HttpStatus.BAD_REQUEST_400, "each output needs a plain name of its own, with no folder: " + name);
        }
        UnsynchronizedByteArrayOutputStream bytes =
                UnsynchronizedByteArrayOutputStream.builder().get();
        waiting.put(name, bytes);
        return Channels.newChannel(new ProxyOutputStream(bytes) {
            @Override
            protected void beforeWrite(int count) {
                waitingBytes += count;
                if (waitingBytes > MAX_WAITING_BYTES) {
                    throw new HttpRefusal(
                            HttpStatus.BAD_REQUEST_400,
                            "named outputs may have at most 1 GB; without 'output', the table is streamed");
                }
            }
        });
    }

    void finish() throws IOException {
        for (Map.Entry<String, UnsynchronizedByteArrayOutputStream> file : waiting.entrySet()) {
            zip.putNextEntry(new ZipEntry(file.getKey()));
            file.getValue().writeTo(zip);
        }
        zip.close();
    }
}
