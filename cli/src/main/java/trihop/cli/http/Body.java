package trihop.cli.http;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.io.FastByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.concurrent.CancellationException;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;

/**
 * The bytes of an answer. A small one is held until it is whole, so that a failure can still replace it and every note is in
 * its headers. A large one is sent in chunks, and only {@link #finish} sends the last.
 */
final class Body implements WritableByteChannel {
    private static final int MAX_HELD = 1 << 20;

    /** Once sending has begun, this much is worth a chunk of its own, and is not copied. */
    private static final int MIN_CHUNK = 1 << 16;

    private final Response response;
    private final Runnable setHeaders;
    private final FastByteArrayOutputStream held = new FastByteArrayOutputStream();
    private boolean begun;

    Body(Response response, Runnable setHeaders) {
        this.response = response;
        this.setHeaders = setHeaders;
    }

    @Override
    public int write(ByteBuffer bytes) {
        int length = bytes.remaining();
        if ((long) held.length + length > MAX_HELD || (begun && length >= MIN_CHUNK)) {
            sendHeld(false);
            send(bytes, false);
        } else {
            held.array = ByteArrays.grow(held.array, held.length + length, held.length);
            bytes.get(held.array, held.length, length);
            held.length += length;
        }
        return length;
    }

    boolean hasBegun() {
        return begun;
    }

    void discard() {
        held.reset();
    }

    void finish() {
        sendHeld(true);
    }

    private void sendHeld(boolean last) {
        if (held.length > 0 || last) {
            send(ByteBuffer.wrap(held.array, 0, held.length), last);
            held.reset();
        }
    }

    private void send(ByteBuffer bytes, boolean last) {
        if (!begun) {
            begun = true;
            setHeaders.run();
        }
        try {
            Content.Sink.write(response, last, bytes);
        } catch (IOException e) {
            throw new CancellationException("the client has left");
        }
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}
}
