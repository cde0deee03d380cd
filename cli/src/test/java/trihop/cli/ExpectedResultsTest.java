package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;

class ExpectedResultsTest {
    @TempDir
    Path folder;

    /** Every method that the registry and the expected figures both have. */
    static Stream<Arguments> casesIn(String file) throws IOException {
        List<String> built = Methods.all().stream().map(Method::name).toList();
        return Shared.rows(file).stream()
                .filter(row -> built.contains(row[1]))
                .collect(Collectors.groupingBy(row -> List.of(row[0], row[1]), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(rows -> Arguments.of(rows.getFirst()[0], rows.getFirst()[1], rows));
    }

    static Stream<Arguments> lists() throws IOException {
        return casesIn("expected/top500.tsv.gz");
    }

    static Stream<Arguments> metrics() throws IOException {
        return casesIn("expected/metrics.tsv");
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("lists")
    void theTop500AreTheReferences(String network, String method, List<String[]> rows) throws IOException {
        List<String[]> expected =
                rows.stream().map(row -> Arrays.copyOfRange(row, 2, 5)).toList();
        List<String[]> actual = run("predict", network, method).rows();
        if (method.equals("rnm")) {
            Set<String> pairs = expected.stream().map(row -> row[0] + row[1]).collect(Collectors.toSet());
            assertThat(actual.stream().filter(row -> pairs.contains(row[0] + row[1])))
                    .hasSizeGreaterThanOrEqualTo(490);
            return;
        }
        Shared.assertSameRanking(
                actual, expected, (isLocal(method) ? 1e-5 : 1e-4) * Double.parseDouble(expected.getFirst()[2]));
        if (network.equals("huri") && method.startsWith("mps")) {
            // The pairs that the benchmark's laboratory tested.
            assertThat(actual.stream().map(row -> row[0] + row[1]))
                    .containsExactlyInAnyOrderElementsOf(
                            expected.stream().map(row -> row[0] + row[1]).toList());
        }
    }

    /** The first fold, or with -Dtrihop.folds=10 all. Only then does rnm run on HuRI. */
    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("metrics")
    void theMetricsAreTheReferences(String network, String method, List<String[]> rows) throws IOException {
        assumeTrue(!(network + method).equals("hurirnm") || Integer.getInteger("trihop.folds") != null);
        List<String[]> expected =
                rows.stream().limit(Integer.getInteger("trihop.folds", 1)).toList();
        Path folds = Shared.folds(network, expected.size(), folder);
        List<String[]> actual =
                run("evaluate", network, method, "--fold-file", folds).rows();
        assertThat(actual).hasSameSizeAs(expected);
        for (int fold = 0; fold < actual.size(); fold++) {
            double tail = isLocal(method) ? 1e-3 : 0.01;
            double[] tolerances = {0, tail, 0.01 * Double.parseDouble(expected.get(fold)[4]), 0.004 + 1e-9, tail};
            for (int column = 2; column < 7; column++) {
                assertThat(Double.parseDouble(actual.get(fold)[column]))
                        .as("fold %d, column %d", fold, column)
                        .isCloseTo(Double.parseDouble(expected.get(fold)[column]), within(tolerances[column - 2]));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"krogan,--weight=3,2549,2870", "yu,--quiet,1156,706"})
    void reconstructionGivesThePapersFigures(String network, String option, int proteins, int replaced)
            throws IOException {
        List<String[]> rows = Run.table(folder, "reconstruct", Shared.file("data/networks/" + network + ".tsv"), option)
                .rows();
        Shared.assertSameRanking(rows, Shared.rows("expected/" + network + "-rws.tsv"), 1e-4);
        assertRebuilt(rows, proteins, replaced);
    }

    private static void assertRebuilt(List<String[]> rows, int proteins, int replaced) {
        assertThat(rows.stream()
                        .flatMap(row -> Stream.of(row[0], row[1]))
                        .distinct()
                        .count())
                .isEqualTo(proteins);
        assertThat(rows.stream().filter(row -> row[3].equals("added")).count()).isEqualTo(replaced);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"gga,--quiet,2173,4712", "ect,--weight=3,323,5671", "mds,--quiet,2240,5490", "rwr,--weight=3,2707,1829"
    })
    void theOtherReconstructionsOfKroganGiveTheirFigures(String method, String option, int proteins, int replaced)
            throws IOException {
        assertRebuilt(
                Run.table(
                                folder,
                                "reconstruct",
                                Shared.file("data/networks/krogan.tsv"),
                                option,
                                "--method",
                                method,
                                "--edges",
                                "same")
                        .rows(),
                proteins,
                replaced);
    }

    @Test
    void huriHasItsPublishedCounts() throws IOException {
        Run run = Run.table(folder, "info", Shared.file("data/networks/huri.csv"), "--self-loops", "keep");
        assertThat(run.out())
                .contains("proteins\t8272\n", "edges\t52068\n", "self_loops_kept\t480\n", "unmapped_pairs\t34156788\n");
    }

    private Run run(String command, String network, String method, Object... options) throws IOException {
        List<Object> args = new ArrayList<>(List.of(
                command,
                Shared.file("data/networks/" + network + ".csv"),
                "--method",
                method,
                "--sequences",
                Shared.file("data/human/huri.fasta.gz")));
        args.addAll(List.of(options));
        return Run.table(folder, args.toArray());
    }

    private static boolean isLocal(String method) {
        return Methods.named(method).is(Method.Trait.QUICK) || method.equals("mps-bt");
    }
}
