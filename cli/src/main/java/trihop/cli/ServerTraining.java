package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import trihop.cli.http.HttpServer;
import trihop.engine.sweep.Workers;

/** The server's part in the {@link Training} run: a first session, over loopback, with a server of its own. */
final class ServerTraining {
    private ServerTraining() {}

    static void run(Path network, Path labels) throws IOException {
        try (Routes routes = new Routes(Workers.allCores(), Long.MAX_VALUE, () -> {});
                HttpServer server = new HttpServer(0, routes::serve)) {
            String form = part("network", network) + part("labels", labels) + "--part--\r\n";
            String id = StringUtils.substringBetween(post(server, "networks?", form), "\"id\":\"", "\"");
            for (String job : List.of(
                    "predict?to=arrow",
                    "predict?to=arrow&proteins=P1001",
                    "predict?to=json&proteins=Sym1001,Sym1002",
                    "explain?to=arrow&arg=P1001&arg=P1002&no-ranks",
                    "search?to=json&arg=sym1",
                    "partners?to=json&arg=P1001")) {
                post(server, job + "&network=" + id + "&", "");
            }
        }
    }

    private static String part(String name, Path file) throws IOException {
        return "--part\r\nContent-Disposition: form-data; name=\"" + name + "\"; filename=\"" + file.getFileName()
                + "\"\r\n\r\n" + Files.readString(file) + "\r\n";
    }

    // By a bare socket, since a client library's classes would enter the cache too.
    private static String post(HttpServer server, String target, String form) throws IOException {
        URI address = server.address();
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write(("POST /v1/" + target + address.getQuery()
                                    + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
                                    + "Content-Type: multipart/form-data; boundary=part\r\nContent-Length: "
                                    + form.length()
                                    + "\r\n\r\n" + form)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
