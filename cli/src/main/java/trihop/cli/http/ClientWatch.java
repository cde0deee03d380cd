package trihop.cli.http;

import java.io.IOException;
import java.time.Duration;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** Interrupts the thread that made it if the client leaves, until it is closed. Only reading the connection can tell that. */
final class ClientWatch implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofMillis(50);

    private final Thread worker = Thread.currentThread();
    private final EndPoint connection;
    private final Scheduler scheduler;
    private Scheduler.@Nullable Task next;
    private boolean readAhead;

    /** The request's body must have been read. */
    ClientWatch(Request request) {
        connection = request.getConnectionMetaData().getConnection().getEndPoint();
        scheduler = request.getComponents().getScheduler();
    }

    synchronized void start() {
        next = scheduler.schedule(this::look, PERIOD);
    }

    /** Whether it has consumed bytes of the client's next request. The connection must then be closed. */
    synchronized boolean hasReadAhead() {
        return readAhead;
    }

    private synchronized void look() {
        if (next == null) {
            return;
        }
        if (hasLeft()) {
            worker.interrupt();
        } else {
            start();
        }
    }

    private boolean hasLeft() {
        try {
            int count = connection.fill(BufferUtil.allocate(1024));
            readAhead |= count > 0;
            return count < 0;
        } catch (IOException reset) {
            return true;
        }
    }

    @Override
    public synchronized void close() {
        if (next != null) {
            next.cancel();
            next = null;
            // The thread goes on to other requests.
            Thread.interrupted();
        }
    }
}
