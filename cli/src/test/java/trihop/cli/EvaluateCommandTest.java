package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluateCommandTest extends Workspace {
    @Test
    void savedFoldsGiveTheSameFiguresAgain() throws IOException {
        assertThat(Run.trihop(words("generate --proteins 200 -o @net.tsv")).exitCode())
                .isZero();
        List<String> dealt = figures(table("evaluate @net.tsv --folds 3 --seed 4 --save-folds @folds.arrow"));
        assertThat(dealt).hasSize(30).anyMatch(row -> row.startsWith("net pa 2 "));
        assertThat(figures(table("evaluate @net.tsv --fold-file @folds.arrow --threads 1")))
                .isEqualTo(dealt);
        assertThat(figures(table("evaluate @net.tsv --folds 3 --seed 5"))).isNotEqualTo(dealt);
    }

    /** By pa the six candidates score 4, 2, 2, 2, 2 and 1, and the one positive is in the tie. */
    @Test
    void aLaterScreenIsJudgedWithoutItsKnownAndUnknownPairs() throws IOException {
        write("later.csv", "A,B\nC,A\nA,C\nA,Q\n");
        write("tool.tsv", "A\tC\t0.9\nB\tA\t1.5\nB\tE\t0.1\n");
        Run run = table("evaluate @path.csv --test @later.csv --method pa --k 3 --scores @tool.tsv");
        assertThat(run.err())
                .contains(
                        "1 new pair to find; left out 1 known edge; skipped 1 pair with an unknown protein",
                        "lacks 1 of its 4 proteins ('Q')",
                        "never names 2 of the network's 5 proteins ('D', 'E')");
        assertThat(figures(run).getFirst()).startsWith("path pa 0 0.5 0.2 0.1666666");
        assertThat(figures(run).getLast()).startsWith("path tool 0 1.0 1.0 0.3333333");
    }

    @Test
    void theSummaryCoversEachNetwork() throws IOException {
        write("ring.csv", "A,B\nB,C\nC,D\nD,E\nE,A\n");
        String summary =
                Run.trihop(words("evaluate @path.csv @ring.csv --folds 2")).out();
        assertThat(summary)
                .contains(
                        "path: 4 pairs held out in 2 folds",
                        "ring: 5 pairs",
                        "P@500",
                        " ± ",
                        "combined z",
                        "chance",
                        "mps-t");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--fold-file | A,B,1/A,C,2 | line 2: the pair of 'A' and 'C' is not an edge",
                "--fold-file | A,B,1/B,A,2 | line 2: the pair of 'B' and 'A' is already in fold 1",
                "--fold-file | A,B,1/B,C,1.5 | line 2: the fold must be a whole number",
                "--fold-file | A,B/B,C | which column holds the fold",
                "--test | A,B/C,B | nothing to find",
                "--folds 2 --scores | A,C,0.5 | no column 'fold'",
                "--folds 2 --scores | source,target,fold,rank/A,C,0,1 | a low 'rank' may be the best",
                "--folds 2 --scores | source,target,fold,score/A,B,0,1/A,B,1,1 | may be of other folds",
                "--fold-file | '' | no rows",
                "--folds 2 --scores | source,target,fold,prob/A,C,0,0.5 | no scores for fold 1",
                "--folds 2 --scores | source,target,fold,score/A,C,2,0.5 | line 2: there is no fold 2"
            })
    void aMistakeInAFileIsNamed(String option, String rows, String cause) throws IOException {
        write("file.csv", rows.replace('/', '\n'));
        Run run = Run.trihop(words("evaluate @path.csv -q " + option + " @file.csv"));
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(cause).hasLineCount(1);
    }

    /** Without the seconds. */
    private static List<String> figures(Run run) {
        return run.rows().stream()
                .map(row -> String.join(" ", Arrays.copyOf(row, 7)))
                .toList();
    }
}
