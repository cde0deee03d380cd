package trihop.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongSupplier;
import org.apache.commons.io.input.ProxyInputStream;

/** The output of a decompressor, refused as soon as it is out of all proportion to the input. */
final class Unpacked extends ProxyInputStream {
    private static final long MAX_BYTES = 1L << 36;
    private static final long HARMLESS_BYTES = 1 << 26;
    /** Real tables shrink up to fiftyfold, and a run of one byte a thousandfold. */
    private static final int MAX_RATIO = 300;

    private final LongSupplier packedBytes;
    private long bytes;

    Unpacked(InputStream in, LongSupplier packedBytes) {
        super(in);
        this.packedBytes = packedBytes;
    }

    static void check(long bytes, long packedBytes) throws IOException {
        if (bytes > MAX_BYTES) {
            throw new IOException("it unpacks to more than " + (MAX_BYTES >> 30) + " GB");
        }
        if (bytes > HARMLESS_BYTES && bytes / MAX_RATIO > packedBytes) {
            throw new IOException("it unpacks to more than " + MAX_RATIO + " times its size");
        }
    }

    @Override
    protected void afterRead(int count) throws IOException {
        bytes += Math.max(0, count);
        check(bytes, packedBytes.getAsLong());
    }
}
