package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import trihop.cli.http.HttpServer;
import trihop.engine.sweep.Workers;

/** A server inside the test's JVM, on a free port of the loopback address, and a client for it. */
final class Served implements AutoCloseable {
    private static final String BOUNDARY = "test-boundary";

    final Routes routes;
    final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final HttpServer server;

    Served(long memoryLimit) {
        routes = new Routes(Workers.of(2), memoryLimit, () -> {});
        server = new HttpServer(0, routes::serve);
    }

    int port() {
        return server.address().getPort();
    }

    String token() {
        return server.address().getQuery().substring("token=".length());
    }

    HttpRequest.Builder request(String target) {
        return HttpRequest.newBuilder(server.address().resolve(target)).header("Authorization", "Bearer " + token());
    }

    HttpResponse<byte[]> send(HttpRequest.Builder request) throws Exception {
        return client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    HttpResponse<byte[]> get(String target) throws Exception {
        return send(request(target));
    }

    /** @param parts each a parameter's name, and then its file */
    HttpResponse<byte[]> post(String target, Object... parts) throws Exception {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (int i = 0; i < parts.length; i += 2) {
            Path file = (Path) parts[i + 1];
            body.writeBytes("--%s\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"%s\"\r\n\r\n"
                    .formatted(BOUNDARY, parts[i], file.getFileName())
                    .getBytes(UTF_8));
            body.writeBytes(Files.readAllBytes(file));
            body.writeBytes("\r\n".getBytes(UTF_8));
        }
        body.writeBytes(("--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
        return send(request(target)
                .header("Content-Type", "multipart/form-data; boundary=" + BOUNDARY)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray())));
    }

    /** Loads a network, and returns its id. */
    String load(String options, Object... parts) throws Exception {
        HttpResponse<byte[]> answer = post("/v1/networks?" + options, parts);
        assertThat(answer.statusCode()).as(text(answer)).isEqualTo(200);
        return json(answer).get("id").asText();
    }

    /** Opens a connection and sends a request as it is written, for those that a client library would not send. */
    Socket raw(String... lines) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port());
        socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    /** Starts a job under a name, and leaves its answer unread. */
    Socket start(String name, String target) throws IOException {
        return raw("GET " + target + "&token=" + token() + " HTTP/1.1", "Host: localhost", "Trihop-Job: " + name);
    }

    static String text(HttpResponse<byte[]> answer) {
        return new String(answer.body(), UTF_8);
    }

    static JsonNode json(HttpResponse<byte[]> answer) throws IOException {
        return new ObjectMapper().readTree(answer.body());
    }

    static String encoded(Object value) {
        return URLEncoder.encode(value.toString(), UTF_8);
    }

    /** The limit only ends a test that has failed. */
    static void await(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("tries").isLessThan(6000);
            Thread.sleep(10);
        }
    }

    @Override
    public void close() {
        client.shutdownNow();
        server.close();
        routes.close();
    }
}
