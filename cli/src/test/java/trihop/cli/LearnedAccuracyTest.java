package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class LearnedAccuracyTest extends Workspace {
    private static final int FOLDS = 10;

    @Test
    void onARandomGraphItStaysAtChance() throws IOException {
        Random random = new Random(1);
        write(
                "random.csv",
                IntStream.range(0, 6000)
                        .mapToObj(edge -> "P" + random.nextInt(400) + ",P" + random.nextInt(400))
                        .collect(Collectors.joining("\n")));
        List<String[]> folds =
                table("evaluate @random.csv --method learned --folds 3").rows();
        // About 1,930 positives a fold, among 75,900 candidates.
        assertThat(mean(folds, 3)).isCloseTo(0.5, within(0.015));
        assertThat(mean(folds, 4)).isCloseTo(0.0254, within(0.003));
    }

    @Test
    void theSeedAloneDecidesTheScores() throws IOException {
        assertThat(Run.trihop(words("generate --proteins 300 -o @net.tsv")).exitCode())
                .isZero();
        String first = table("predict @net.tsv --method learned --per-protein 2 --threads 1")
                .out();
        assertThat(first).hasLineCount(1 + 2 * 300);
        assertThat(table("predict @net.tsv --method learned --per-protein 2 --threads 5")
                        .out())
                .isEqualTo(first);
        assertThat(table("predict @net.tsv --method learned --per-protein 2 --seed 2")
                        .out())
                .isNotEqualTo(first);
    }

    @Test
    void theOneGapInACliqueIsLikely() throws IOException {
        write(
                "clique.csv",
                IntStream.range(61, 3600)
                        .filter(cell -> cell % 60 < cell / 60)
                        .mapToObj(cell -> "P" + cell / 60 + ",P" + cell % 60)
                        .collect(Collectors.joining("\n")));
        assertThat(mean(table("predict @clique.csv --method learned").rows(), 2))
                .isGreaterThan(0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"yeast", "worm", "plant", "string-human"})
    void itMatchesTheBestOtherMethod(String network) throws IOException {
        double best = Shared.rows("expected/metrics.tsv").stream()
                .filter(row -> row[0].equals(network))
                .collect(Collectors.groupingBy(row -> row[1]))
                .values()
                .stream()
                .filter(rows -> rows.size() == FOLDS)
                .mapToDouble(rows -> mean(rows, 4))
                .max()
                .orElseThrow();
        Run run = Run.table(
                folder,
                "evaluate",
                Shared.file("data/networks/" + network + ".csv"),
                "--method",
                "learned",
                "--fold-file",
                Shared.file("data/folds/" + network + ".tsv.gz"));
        assertThat(mean(run.rows(), 4)).isGreaterThan(0.97 * best);
    }

    /** On the first two folds, or with -Dtrihop.folds=10 all. */
    @Test
    void onHuriAListsMeanScoreIsItsPrecision() throws IOException {
        List<String[]> edges = Shared.rows("data/folds/huri.tsv.gz");
        int[] lengths = {500, 5000};
        double[] scores = new double[2];
        double[] hits = new double[2];
        for (int fold = 0; fold < Integer.getInteger("trihop.folds", 2); fold++) {
            String number = Integer.toString(fold);
            Set<String> heldOut = edges.stream()
                    .filter(row -> row[2].equals(number))
                    .flatMap(row -> Stream.of(row[0] + row[1], row[1] + row[0]))
                    .collect(Collectors.toSet());
            write(
                    "training.csv",
                    edges.stream()
                            .filter(row -> !row[2].equals(number))
                            .map(row -> row[0] + "," + row[1])
                            .collect(Collectors.joining("\n")));
            List<String[]> best =
                    table("predict @training.csv --method learned --top 5000").rows();
            for (int list = 0; list < lengths.length; list++) {
                scores[list] += lengths[list] * mean(best.subList(0, lengths[list]), 2);
                hits[list] += (double) best.stream()
                        .limit(lengths[list])
                        .filter(row -> heldOut.contains(row[0] + row[1]))
                        .count();
            }
        }
        System.out.println("Summed scores " + Arrays.toString(scores) + ", hits " + Arrays.toString(hits));
        assertThat(scores[0] / hits[0]).isBetween(0.85, 1.15);
        assertThat(scores[1] / hits[1]).isBetween(0.85, 1.15);
    }

    private static double mean(List<String[]> rows, int column) {
        return rows.stream()
                .mapToDouble(row -> Double.parseDouble(row[column]))
                .average()
                .orElseThrow();
    }
}
