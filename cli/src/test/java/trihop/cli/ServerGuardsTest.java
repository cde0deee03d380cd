package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.cli.http.HttpRefusal;
import trihop.cli.http.HttpServer;

/** What the server refuses. Each test talks only to the server that it started. */
class ServerGuardsTest {
    @TempDir
    static Path folder;

    private static Served served;

    @BeforeAll
    static void start() {
        served = new Served(Long.MAX_VALUE);
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    200 | GET /v1/methods?token=TOKEN HTTP/1.1  | localhost:1       | Accept: */*
                    200 | GET /v1/methods HTTP/1.1              | 127.0.0.1         | Authorization: bearer TOKEN
                    200 | GET /?token=TOKEN HTTP/1.1            | localhost:9       | Origin: http://localhost:9
                    401 | GET /v1/methods HTTP/1.1              | localhost         | Accept: */*
                    401 | GET / HTTP/1.1                        | localhost         | Accept: */*
                    401 | GET /v1/methods?token=TOKEN0 HTTP/1.1 | localhost         | Accept: */*
                    403 | GET /v1/methods?token=TOKEN HTTP/1.1  | example.test      | Accept: */*
                    403 | GET /v1/methods?token=TOKEN HTTP/1.1  | localhost.a.test  | Accept: */*
                    403 | GET /v1/methods?token=TOKEN HTTP/1.1  | localhost:9       | Origin: http://localhost:8
                    403 | GET /v1/methods?token=TOKEN HTTP/1.1  | localhost         | Origin: null
                    404 | GET /v1/fetch?token=TOKEN HTTP/1.1    | localhost         | Accept: */*
                    404 | GET /v1/serve?token=TOKEN HTTP/1.1    | localhost         | Accept: */*
                    404 | GET /v1/info?token=TOKEN HTTP/1.1     | localhost         | Accept: */*
                    405 | PUT /v1/info?token=TOKEN HTTP/1.1     | localhost         | Accept: */*
                    400 | GET /v1/info?token=TOKEN&a=%ff HTTP/1.1 | localhost       | Accept: */*
                    411 | POST /v1/info?token=TOKEN HTTP/1.1    | localhost         | Transfer-Encoding: chunked
                    413 | POST /v1/info?token=TOKEN HTTP/1.1    | localhost         | Content-Length: 1073741825
                    505 | GET /v1/methods?token=TOKEN HTTP/1.0  | localhost         | Accept: */*
                    """)
    void theStatusFollowsTheRequest(int status, String line, String host, String header) throws IOException {
        try (Socket socket = served.raw(
                line.replace("TOKEN", served.token()), "Host: " + host, header.replace("TOKEN", served.token()))) {
            assertThat(status(socket)).isEqualTo(status);
        }
    }

    @Test
    void eachServerHasItsOwnToken() {
        try (Served other = new Served(Long.MAX_VALUE)) {
            assertThat(other.token()).hasSize(48).isNotEqualTo(served.token());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "predict?network=",
                "predict?network=example&pairs=",
                "predict?network=example&proteins=",
                "predict?network=example&labels=",
                "predict?network=example&merge=",
                "correlate?arg="
            })
    void noRequestReadsAFileOfTheServers(String start) throws Exception {
        Path secret = Files.writeString(folder.resolve("secret.tsv"), "P0001\tP0002\nP0003\tP0004\n");
        for (Object name : List.of(secret, secret.toUri(), "../.." + secret)) {
            HttpResponse<byte[]> answer = served.get("/v1/" + start + Served.encoded(name));
            assertThat(answer.statusCode()).isIn(400, 404);
            assertThat(Served.text(answer)).containsAnyOf("no such file", "no network", "cannot be merged");
        }
    }

    @Test
    void noRequestWritesAFileOfTheServers() throws Exception {
        Path target = folder.resolve("written.tsv");

        assertThat(served.get("/v1/info?network=example&output=" + Served.encoded(target))
                        .statusCode())
                .isEqualTo(400);
        assertThat(target).doesNotExist();
    }

    @Test
    void theServersOwnInputIsOutOfReach() throws Exception {
        assertThat(Served.text(served.get("/v1/predict?network=example&pairs=-")))
                .contains("no such file");
    }

    @Test
    void aBrokenFormIsRefused() throws Exception {
        HttpResponse<byte[]> answer = served.send(served.request("/v1/networks")
                .header("Content-Type", "multipart/form-data; boundary=x")
                .POST(HttpRequest.BodyPublishers.ofString("--x\r\nContent-Dispo")));

        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(Served.text(answer)).contains("cannot read the request's body");
    }

    /** Each of the first 64 holds its place by not sending its body. */
    @Test
    void aFullQueueRefusesAtOnceAndRecovers() throws Exception {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 64; i++) {
                stalled.add(served.raw(
                        "POST /v1/info?token=" + served.token() + " HTTP/1.1",
                        "Host: localhost",
                        "Trihop-Job: job" + i,
                        "Content-Length: 10"));
                String progress = "/v1/jobs/job" + i;
                Served.await(() -> served.get(progress).statusCode() == 200);
            }
            assertThat(served.get("/v1/methods").statusCode()).isEqualTo(503);
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
        Served.await(served.routes.queue::isEmpty);
        assertThat(served.get("/v1/methods").statusCode()).isEqualTo(200);
    }

    /** The job would run for hours. */
    @Test
    void aJobReportsItsProgressAndStopsWhenItsClientLeaves() throws Exception {
        try (Socket _ =
                served.start("long", "/v1/evaluate?network=example&method=simrank&param=rounds=50&folds=5000")) {
            Served.await(() -> Served.text(served.get("/v1/jobs/long")).contains("\"stage\":\"Evaluating\""));
        }
        Served.await(served.routes.queue::isEmpty);
    }

    @Test
    void anAnswerThatFailsHalfWayIsNotComplete() throws Exception {
        try (HttpServer failing = new HttpServer(0, exchange -> {
            exchange.answer.bytes("text/plain", new byte[3 << 20]);
            throw new HttpRefusal(500, "too late");
        })) {
            assertThatThrownBy(() -> served.send(HttpRequest.newBuilder(failing.address())))
                    .isInstanceOf(IOException.class);
        }
    }

    private static int status(Socket socket) throws IOException {
        return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }
}
