package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code search}, {@code partners}, {@code explain} for many pairs, and JSON. */
class LookUpCommandsTest {
    @TempDir
    Path folder;

    private Path network;
    private Path labels;

    @BeforeEach
    void write() throws IOException {
        network = Files.writeString(
                folder.resolve("net.tsv"), "n1\tn2\t0.5\nn2\tn3\t2\nn3\tn4\t1\nn4\tn5\t1\nn2\tq\"x\t3\n");
        labels = Files.writeString(folder.resolve("labels.tsv"), "n1\tATP5\nn2\tTP53BP1\nn3\tTP53\nn4\tTP5\nn5\tMYC\n");
    }

    @Test
    void searchPutsWholeNamesFirstThenStartsThenParts() throws IOException {
        assertThat(Run.table(folder, "search", network, "tp5", "--labels", labels)
                        .out())
                .isEqualTo("protein\tlabel\tdegree\nn4\tTP5\t2\nn3\tTP53\t2\nn2\tTP53BP1\t3\nn1\tATP5\t1\n");
        assertThat(Run.table(folder, "search", network, "N", "--top", 2).rows())
                .extracting(row -> row[0])
                .containsExactly("n1", "n2");
    }

    @Test
    void partnersComeWithTheirWeights() throws IOException {
        assertThat(Run.table(folder, "partners", network, "TP53", "--labels", labels, "--weight", 3)
                        .out())
                .isEqualTo("protein\tlabel\tdegree\tweight\nn2\tTP53BP1\t3\t2.0\nn4\tTP5\t2\t1.0\n");
    }

    @Test
    void manyPairsGetTheRowsThatEachGetsAlone() throws IOException {
        List<String> pairs = List.of("P0001\tP0002", "P0900\tP0007", "P0001\tP0002", "P4000\tP5000", "P0010\tP0011");
        List<String> expected = new ArrayList<>();
        for (String pair : pairs) {
            String[] ends = pair.split("\t", -1);
            Run.table(folder, "explain", "example", ends[0], ends[1], "--method", "l3,mps-t")
                    .out()
                    .lines()
                    .skip(1)
                    .forEach(row -> expected.add(pair + "\t" + row));
        }
        Path file = Files.write(folder.resolve("pairs.tsv"), pairs);

        assertThat(Run.table(folder, "explain", "example", "--pairs", file, "--method", "l3,mps-t")
                        .out()
                        .lines()
                        .skip(1))
                .containsExactlyElementsOf(expected);
    }

    @Test
    void withoutRanksTheScoresAndPathsStay() throws IOException {
        Run run = Run.table(folder, "explain", network, "n1", "n4", "--method", "a3", "--no-ranks");

        assertThat(run.rows().getFirst()).startsWith("score", "a3", "1.0", "", "", "n1|n4");
        assertThat(run.rows().get(1)).startsWith("path").contains("n1|n2|n3|n4");
    }

    @Test
    void jsonHasTypedCellsAndNullForAMissingScore() throws IOException {
        Path pairs = Files.writeString(folder.resolve("pairs.tsv"), "n1\tn2\nq\"x\tn4\n");
        Path out = folder.resolve("out.json");
        Run.trihop("predict", network, "--pairs", pairs, "--method", "a3", "--also", "sim,degree", "-o", out);
        JsonNode rows = new ObjectMapper().readTree(out.toFile());

        assertThat(rows.get(0).toString())
                .isEqualTo(
                        "{\"source\":\"n1\",\"target\":\"n2\",\"score\":0.0,\"sim\":null,\"source_degree\":1,\"target_degree\":3,\"known\":true}");
        assertThat(rows.get(1).get("source").asText()).isEqualTo("q\"x");
    }

    @Test
    void jsonOfNoRowsIsAnEmptyArray() throws IOException {
        Path out = folder.resolve("out.json");
        Run.trihop("predict", network, "--threshold", 99, "-o", out);

        assertThat(out).hasContent("[]");
    }
}
