package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FetchCommandTest extends Workspace {
    private final Map<String, byte[]> served = new ConcurrentHashMap<>();
    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] content = served.get(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(content == null ? 404 : 200, 0);
            exchange.getResponseBody().write(content == null ? new byte[0] : content);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void savesEachFileAndNamesItsAuthors() throws IOException {
        for (String line : List.of(
                "huri/HuRI/Luck", "yeast/Yeast/Yu", "worm/C. elegans/Simonis", "plant/Arabidopsis/Consortium")) {
            String[] parts = line.split("/", -1);
            Path original = Shared.file("data/networks/" + parts[0] + ".csv");
            served.put("/" + parts[1] + ".csv", Files.readAllBytes(original));
            assertThat(fetch(parts[0]).err()).contains(parts[2]);
            assertThat(path).hasSameBinaryContentAs(original);
        }
    }

    @Test
    void aWrongOrMissingFileLeavesTheEarlierOne() {
        assertThat(fetch("huri").err()).contains("no such file");
        served.put("/HuRI.csv", "source,target\n".getBytes(UTF_8));
        assertThat(fetch("huri"))
                .matches(run -> run.exitCode() == 2 && run.err().contains("SHA-256"));
        assertThat(path).content().startsWith("A,B");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    private Run fetch(String name) {
        return Run.trihop(
                "fetch",
                name,
                "-o",
                path,
                "--mirror",
                "http://localhost:" + server.getAddress().getPort());
    }
}
