package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every table that trihop writes reads back as each input that it can serve as. */
class RoundTripTest extends Workspace {
    /** Small numbers are spelled as ranks, folds, degrees and clusters are. */
    static Stream<Arguments> forms() {
        return Stream.of("P%d", "%d", "=p, %d")
                .flatMap(names -> Stream.of("tsv", "csv", "csv.gz", "arrow").map(type -> Arguments.of(names, type)));
    }

    private void writeNetwork(String names) throws IOException {
        Random random = new Random(1);
        StringBuilder edges = new StringBuilder("source\ttarget\n");
        StringBuilder labels = new StringBuilder("id\tsymbol\n");
        StringBuilder profiles = new StringBuilder("protein\ta\tb\tc\td\te\tf\tg\n");
        for (int x = 0; x < 60; x++) {
            labels.append(names.formatted(x)).append("\tSYM").append(x).append('\n');
            profiles.append(names.formatted(x));
            random.doubles(7).forEach(value -> profiles.append('\t').append(value < 0.1 ? "" : value));
            profiles.append('\n');
            for (int y = 0; y < x; y++) {
                if (y == x - 1 || random.nextDouble() < (x / 6 == y / 6 ? 0.7 : 0.02)) {
                    edges.append(names.formatted(x))
                            .append('\t')
                            .append(names.formatted(y))
                            .append('\n');
                }
            }
        }
        write("net.tsv", edges.toString());
        write("labels.tsv", labels.toString());
        write("profiles.tsv", profiles.toString());
    }

    @ParameterizedTest
    @MethodSource("forms")
    void tablesOfPairs(String names, String type) throws IOException {
        writeNetwork(names);
        String predict = "predict @net.tsv --method pa ";
        List<String> all = pairs(predict + "--all");
        for (String command : List.of(
                "predict @net.tsv --top 40",
                "predict @net.tsv --top 40 --method cn --also degree,l3 --labels @labels.tsv",
                "predict @net.tsv --per-protein 1 --labels @labels.tsv",
                "predict @net.tsv --pairs @net.tsv",
                "reconstruct @net.tsv --labels @labels.tsv",
                "correlate @profiles.tsv --top 40")) {
            List<String> written = pairs(command);
            String file = "@written." + type;
            succeed(command + " -o " + file);
            assertThat(pairs(predict + "--pairs " + file)).as(command).isEqualTo(written);
            assertThat(pairs(predict + "--all --exclude " + file))
                    .as(command)
                    .isEqualTo(
                            all.stream().filter(pair -> !written.contains(pair)).toList());
            assertThat(edgeCount(file))
                    .as(command)
                    .isEqualTo(Set.copyOf(written).size());
            Set<String> union = new HashSet<>(written);
            union.addAll(pairs(predict + "--pairs @net.tsv"));
            assertThat(edgeCount("@net.tsv --merge " + file)).as(command).isEqualTo(union.size());
            if (!command.startsWith("correlate") && !command.contains("--pairs")) {
                int after = command.startsWith("predict") ? union.size() : written.size();
                assertThat(Cases.figure(table("assess @net.tsv " + file + " --known " + file), "edges after size"))
                        .as(command)
                        .isEqualTo(after);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("forms")
    void clustersFoldsAndScores(String names, String type) throws IOException {
        writeNetwork(names);
        for (String labels : List.of("", " --labels @labels.tsv")) {
            succeed("cluster @net.tsv -o @clusters." + type + labels);
            assertThat(Cases.figure(
                            table("assess @net.tsv @net.tsv --complexes @clusters." + type + labels),
                            "clusters before fowlkes_mallows"))
                    .isEqualTo(1);
            assertThat(pairs("predict @net.tsv --per-protein 1 --proteins @clusters." + type + labels))
                    .isEqualTo(pairs("predict @net.tsv --per-protein 1"));

            String evaluate = "evaluate @net.tsv --method l3" + labels;
            assertThat(figures(evaluate + " --folds 3 --save-folds @folds." + type))
                    .isEqualTo(figures(evaluate + " --fold-file @folds." + type));
            assertThat(table("info @folds." + type).out())
                    .isEqualTo(table("info @net.tsv").out());
        }
        assertThat(table("cluster @net.tsv --labels @clusters." + type).out())
                .isEqualTo(table("cluster @net.tsv --labels @labels.tsv").out());

        succeed("predict @net.tsv --method cn --top 9 -o @later." + type);
        succeed("predict @net.tsv --all --also degree,cn -o @scores." + type);
        List<List<String>> rows =
                figures("evaluate @net.tsv --method l3 --test @later." + type + " --scores @scores." + type);
        assertThat(rows).hasSize(2);
        assertThat(rows.getLast()).isEqualTo(rows.getFirst());
    }

    private void succeed(String command) {
        Run run = Run.trihop(words(command));
        assertThat(run.exitCode()).as(run.err()).isZero();
    }

    private int edgeCount(String arguments) throws IOException {
        return Integer.parseInt(table("info " + arguments).rows().get(1)[1]);
    }

    private List<List<String>> figures(String command) throws IOException {
        return table(command).rows().stream()
                .map(row -> List.of(row).subList(2, 7))
                .toList();
    }

    /** Each with its names in order. */
    private List<String> pairs(String command) throws IOException {
        return table(command).rows().stream()
                .map(row -> Stream.of(row[0], row[1]).sorted().collect(Collectors.joining("|")))
                .toList();
    }
}
