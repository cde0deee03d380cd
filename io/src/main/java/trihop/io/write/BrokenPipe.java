package trihop.io.write;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Tells that the reader of a pipe has left, as {@code head} does. That is no failure, and a job's other outputs must follow. */
public final class BrokenPipe {
    private BrokenPipe() {}

    /** Java gives only the system's message, in the user's language. So this breaks a pipe of its own to learn that. */
    public static boolean caused(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), failure.getMessage());
        }
    }
}
