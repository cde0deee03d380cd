package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectedResultsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "huri,l3,1e-5",
        "huri,a3,1e-5",
        "yeast,l3,1e-5",
        "yeast,a3,1e-5",
        "huri,pearson,1e-4",
        "yeast,pearson,1e-4",
        "huri,rws,1e-4",
        "yeast,rws,1e-4"
    })
    void theTop500AreTheReferences(String network, String method, double tolerance) throws IOException {
        List<String[]> expected = Shared.rows("expected/top500.tsv.gz").stream()
                .filter(row -> row[0].equals(network) && row[1].equals(method))
                .map(row -> Arrays.copyOfRange(row, 2, 5))
                .toList();
        Run run = Run.table(folder, "predict", Shared.file("data/networks/" + network + ".csv"), "--method", method);
        Shared.assertSameRanking(run.rows(), expected, tolerance * Double.parseDouble(expected.getFirst()[2]));
    }

    @ParameterizedTest
    @CsvSource({"krogan,--weight=3,2549,2870", "yu,--quiet,1156,706"})
    void reconstructionGivesThePapersFigures(String network, String option, int proteins, int replaced)
            throws IOException {
        List<String[]> rows = Run.table(folder, "reconstruct", Shared.file("data/networks/" + network + ".tsv"), option)
                .rows();
        Shared.assertSameRanking(rows, Shared.rows("expected/" + network + "-rws.tsv"), 1e-4);
        assertThat(rows.stream()
                        .flatMap(row -> Stream.of(row[0], row[1]))
                        .distinct()
                        .count())
                .isEqualTo(proteins);
        assertThat(rows.stream().filter(row -> row[3].equals("added")).count()).isEqualTo(replaced);
    }

    @Test
    void huriHasItsPublishedCounts() throws IOException {
        Run run = Run.table(folder, "info", Shared.file("data/networks/huri.csv"), "--self-loops", "keep");
        assertThat(run.out())
                .contains("proteins\t8272\n", "edges\t52068\n", "self_loops_kept\t480\n", "unmapped_pairs\t34156788\n");
    }
}
