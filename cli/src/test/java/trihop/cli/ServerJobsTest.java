package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A request does what the command line does. */
class ServerJobsTest {
    @TempDir
    static Path folder;

    private static Served served;
    private static Path network;
    private static Path labels;
    private static Path pairs;
    private static String id;

    @BeforeAll
    static void start() throws Exception {
        network = folder.resolve("net.tsv");
        Run.trihop("generate", "--proteins", 600, "-o", network);
        labels = Files.write(
                folder.resolve("symbols.tsv"),
                IntStream.range(100, 600).mapToObj(x -> "P" + x + "\tSym" + x).toList());
        pairs = Files.writeString(folder.resolve("pairs.tsv"), "Sym101\tSym102\nP300\tP200\nP105\tabsent\n");
        served = new Served(Long.MAX_VALUE);
        id = served.load("", "network", network, "labels", labels);
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    predict     |                |                                              | tsv
                    predict     |                | method=mps-t also=cn,degree top=40           | arrows
                    predict     |                | proteins=Sym101,P400 per-protein=3           | json
                    predict     |                | all=true                                     | arrows
                    predict     |                | method=katz param=beta=0.002 top=9           | csv
                    predict     |                | method=katz param=beta=0.004 top=9           | csv
                    predict     |                | method=nnmf seed=2 top=9                     | tsv
                    predict     |                | method=nnmf seed=3 top=9                     | tsv
                    explain     | Sym101 Sym102  | method=l3,cn                                 | json
                    reconstruct |                | edges=100                                    | tsv
                    cluster     |                | inflation=2.5                                | arrows
                    info        |                |                                              | tsv
                    search      | sym10          | top=4                                        | json
                    partners    | Sym101         |                                              | csv
                    """)
    void theAnswerHasTheCommandLinesBytes(String command, String operands, String options, String extension)
            throws Exception {
        Path file = folder.resolve("out." + extension);
        List<Object> line = new ArrayList<>(List.of(command, network, "--labels", labels, "-o", file));
        StringBuilder target =
                new StringBuilder("/v1/" + command + "?network=" + id + "&to=" + extension.replace("arrows", "arrow"));
        for (String operand : operands == null ? new String[0] : operands.split(" ", -1)) {
            line.add(operand);
            target.append("&arg=").append(operand);
        }
        for (String option : options == null ? new String[0] : options.split(" ", -1)) {
            line.add("--" + option.replace("=true", ""));
            target.append('&').append(option);
        }
        assertThat(Run.trihop(line.toArray()).exitCode()).isZero();

        // The second answer comes from the method that was kept.
        for (int time = 0; time < 2; time++) {
            assertThat(served.get(target.toString()).body()).isEqualTo(Files.readAllBytes(file));
        }
    }

    @Test
    void aReportIsTheBodyUnlessATableIsAskedFor() throws Exception {
        assertThat(Served.text(served.get("/v1/explain?arg=P101&arg=P102&network=" + id)))
                .isEqualTo(Run.trihop("explain", network, "P101", "P102", "--labels", labels)
                        .out());
    }

    @Test
    void notesAndWarningsComeInHeaders() throws Exception {
        HttpResponse<byte[]> answer = served.post("/v1/predict?network=" + id, "pairs", pairs);
        Run run = Run.table(folder, "predict", network, "--labels", labels, "--pairs", pairs);

        assertThat(Served.text(answer)).isEqualTo(run.out());
        assertThat(answer.headers().firstValue("Trihop-Notes").orElseThrow()).contains("pairs.tsv: 2 pairs");
        assertThat(answer.headers().firstValue("Trihop-Warnings").orElseThrow()).contains("absent");
    }

    @Test
    void usersTextCannotLeaveItsHeader() throws Exception {
        String name = "é\r\nX-Injected: 1";
        HttpResponse<byte[]> answer =
                served.get("/v1/predict?network=" + id + "&proteins=" + Served.encoded("P101," + name));

        assertThat(answer.headers().firstValue("X-Injected")).isEmpty();
        assertThat(new ObjectMapper()
                        .readTree(answer.headers().firstValue("Trihop-Warnings").orElseThrow())
                        .get(0)
                        .asText())
                .contains("é", "X-Injected");
    }

    @Test
    void everyJobRepeatsTheWarningsOfTheReading() throws Exception {
        String odd = served.load("", "network", Files.writeString(folder.resolve("odd.tsv"), "AB\tC\nab\tC\nC\tD\n"));

        assertThat(served.get("/v1/info?network=" + odd).headers().firstValue("Trihop-Warnings"))
                .hasValueSatisfying(text -> assertThat(text).contains("differ only in case"));
    }

    @Test
    void aPlainBodyIsStandardInputAndMayBeArrow() throws Exception {
        Path arrow = folder.resolve("net.arrows");
        Run.trihop("generate", "--proteins", 600, "-o", arrow);

        assertThat(Served.text(served.send(
                        served.request("/v1/predict?network=-&top=5").POST(HttpRequest.BodyPublishers.ofFile(arrow)))))
                .isEqualTo(Run.table(folder, "predict", network, "--top", 5).out());
    }

    @Test
    void namedOutputsComeInAZip() throws Exception {
        Path removed = folder.resolve("removed.arrow");
        Run run = Run.table(folder, "reconstruct", network, "--labels", labels, "--edges", 100, "--removed", removed);

        Map<String, byte[]> entries = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(
                new ByteArrayInputStream(served.get("/v1/reconstruct?edges=100&removed=r.arrow&network=" + id)
                        .body()))) {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                entries.put(entry.getName(), zip.readAllBytes());
            }
        }
        assertThat(entries).containsOnlyKeys("stdout", "r.arrow");
        assertThat(new String(entries.get("stdout"), UTF_8)).isEqualTo(run.out());
        assertThat(entries.get("r.arrow")).isEqualTo(Files.readAllBytes(removed));
    }

    @Test
    void anEvaluationCallsItsNetworkAsTheCommandLineDoes() throws Exception {
        JsonNode rows = Served.json(served.get("/v1/evaluate?method=l3&folds=2&to=json&network=" + id));
        String[] expected = Run.table(folder, "evaluate", network, "--method", "l3", "--folds", 2)
                .rows()
                .getFirst();

        assertThat(rows.get(0).get("network").asText()).isEqualTo(expected[0]);
        assertThat(rows.get(0).get("auprc").asDouble()).isEqualTo(Double.parseDouble(expected[4]));
    }

    @Test
    void twoUploadsMayHaveOneName() throws Exception {
        Path other =
                Files.writeString(Files.createDirectory(folder.resolve("other")).resolve("pairs.tsv"), "P300\tP200\n");

        assertThat(Served.text(served.post("/v1/predict?network=" + id, "pairs", pairs, "exclude", other)))
                .contains("P101")
                .doesNotContain("P300");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    predict?top=0          | --top takes a whole number
                    predict?nonsense=1     | predict has no option 'nonsense'
                    predict?all=perhaps    | --all takes true, false or nothing
                    predict?weight=3       | give it when the network is loaded
                    predict?threads=1      | is for 'trihop serve'
                    predict?arg=--all      | usage: trihop predict
                    predict?report=../a.html | a plain name of its own
                    partners?arg=absent    | no protein 'absent'
                    """)
    void aBadRequestGetsItsReason(String target, String reason) throws Exception {
        HttpResponse<byte[]> answer = served.get("/v1/" + target + "&network=" + id);

        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(Served.json(answer).get("error").asText()).contains(reason);
    }

    @Test
    void theDescriptionListsEveryCommand() throws Exception {
        assertThat(Served.text(served.get("/v1/openapi.yaml")))
                .contains("enum: " + Commands.JOBS.stream().map(Command::name).toList());
    }
}
