package trihop.cli.http;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.UrlEncoded;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import trihop.engine.RefusedException;
import trihop.io.table.Failures;

/** Serves HTTP on this machine's loopback address, with a thread for each request. */
public final class HttpServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final long MAX_BODY_BYTES = 1 << 30;
    private static final int MAX_HEADER_BYTES = 1 << 16;

    /** How long a connection may stall while it is read or written, or lie unused. */
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(60);

    /** For refusals and questions of progress while the queue is full. */
    private static final int SPARE_THREADS = 32;

    private final Guard guard = new Guard();
    private final Consumer<Exchange> routes;
    private final Server jetty;
    private final ServerConnector connector;

    /** @param routes answers a request, or throws an {@link HttpRefusal} */
    public HttpServer(int port, Consumer<Exchange> routes) {
        this.routes = routes;
        QueuedThreadPool threads = new QueuedThreadPool(JobQueue.MAX_RUNNING + JobQueue.MAX_WAITING + SPARE_THREADS, 4);
        threads.setDaemon(true);
        jetty = new Server(threads);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setSendDateHeader(false);
        http.setRequestHeaderSize(MAX_HEADER_BYTES);
        http.setMaxResponseHeaderSize(MAX_HEADER_BYTES);
        connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(LOOPBACK);
        connector.setPort(port);
        connector.setIdleTimeout(IDLE_TIMEOUT.toMillis());
        connector.setAcceptQueueSize(4 * JobQueue.MAX_WAITING);
        jetty.addConnector(connector);
        jetty.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) {
                serve(request, response, callback);
                return true;
            }
        });
        jetty.setErrorHandler(HttpServer::reportMalformed);
        try {
            jetty.start();
        } catch (Exception e) {
            close();
            throw new RefusedException(
                    "cannot listen on port " + port + ": " + Failures.reason(ExceptionUtils.getRootCause(e)), e);
        }
    }

    /** With the token, so it is a secret. */
    public URI address() {
        return URI.create(
                "http://" + LOOPBACK + ":" + connector.getLocalPort() + "/?" + Guard.TOKEN + "=" + guard.token);
    }

    private void serve(Request request, Response response, Callback callback) {
        // A job may be silent for hours.
        request.addIdleTimeoutListener(timeout -> false);
        Answer answer = new Answer(response);
        ClientWatch watch = new ClientWatch(request);
        try {
            try {
                try (watch) {
                    List<Parameter> query = query(request);
                    guard.check(request, query);
                    requireSoundFraming(request);
                    routes.accept(new Exchange(request, query, answer, watch));
                }
                answer.finish();
            } catch (HttpRefusal refusal) {
                if (!answer.fail(refusal.status, String.valueOf(refusal.getMessage()))) {
                    throw refusal;
                }
            }
            if (watch.hasReadAhead()) {
                cut(request);
            }
            callback.succeeded();
        } catch (IOException | RuntimeException | Error e) {
            // Without its last chunk, no client takes the answer for complete.
            cut(request);
            callback.failed(e);
        }
    }

    private static void cut(Request request) {
        request.getConnectionMetaData().getConnection().getEndPoint().close();
    }

    private static List<Parameter> query(Request request) {
        String text = Objects.requireNonNullElse(request.getHttpURI().getQuery(), "");
        List<Parameter> query = new ArrayList<>();
        try {
            UrlEncoded.decodeUtf8To(text, 0, text.length(), (name, value) -> query.add(new Parameter(name, value)));
        } catch (IllegalArgumentException e) {
            throw new HttpRefusal(HttpStatus.BAD_REQUEST_400, "the query is not percent-encoded UTF-8");
        }
        return query;
    }

    private static void requireSoundFraming(Request request) {
        if (request.getConnectionMetaData().getHttpVersion() != HttpVersion.HTTP_1_1) {
            throw new HttpRefusal(
                    HttpStatus.HTTP_VERSION_NOT_SUPPORTED_505,
                    "use HTTP/1.1, which can tell that an answer was cut off");
        }
        if (request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING)) {
            throw new HttpRefusal(HttpStatus.LENGTH_REQUIRED_411, "a body needs a Content-Length");
        }
        if (request.getLength() > MAX_BODY_BYTES) {
            throw new HttpRefusal(
                    HttpStatus.PAYLOAD_TOO_LARGE_413,
                    "a body may have at most 1 GB; gzip the file, or give it to 'trihop serve' at the start");
        }
    }

    /** For what Jetty itself refuses. */
    private static boolean reportMalformed(Request request, Response response, Callback callback) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Json.TYPE);
        Content.Sink.write(
                response, true, Json.of(Map.of("error", HttpStatus.getMessage(response.getStatus()))), callback);
        return true;
    }

    @Override
    public void close() {
        LifeCycle.stop(jetty);
    }
}
