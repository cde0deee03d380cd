package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest extends Workspace {
    @Test
    void aShortListAndACutTieAreReported() throws IOException {
        Run all = predict();
        assertThat(all.out()).isEqualTo("source\ttarget\tscore\nA\tD\t1\nB\tE\t1\n");
        assertThat(all.err()).contains("found only 2 pairs");
        assertThat(predict("--top", 1).err()).contains("tie of 2 pairs");
        assertThat(predict("--quiet").err()).isEmpty();
    }

    @Test
    void eachSelectionWritesItsRows() throws IOException {
        Path baits = write("baits.txt", "E\nD\nQ\n");
        assertThat(predict("--all").rows()).hasSize(6);
        assertThat(predict("--threshold", 1).rows()).hasSize(2);
        assertThat(predict("--per-protein", 1).out()).endsWith("\nA\tD\t1\nB\tE\t1\nD\tA\t1\nE\tB\t1\n");
        assertThat(predict("--proteins", baits).out()).endsWith("score\nD\tA\t1\nE\tB\t1\n");
        assertThat(predict("--proteins", baits, "--partners", write("preys.txt", "B\n"))
                        .out())
                .endsWith("score\nE\tB\t1\n");
        assertThat(predict("--pairs", write("pairs.csv", "E,A\nC,B\n"), "--also", "l3")
                        .out())
                .isEqualTo("source\ttarget\tscore\tl3\tknown\nE\tA\t0\t0\tfalse\nC\tB\t0\t0\ttrue\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--top 2000 -o x.tsv",
                "--per-protein 5 --also a3 -o x.csv.gz",
                "--all -o x.arrow",
                "--all -o x.tsv.gz"
            })
    void threadsAndLineOrderChangeNoByte(String options) throws IOException {
        List<String> lines = new ArrayList<>(
                Run.table(folder, "generate", "--proteins", 500).out().lines().toList());
        List<byte[]> outputs = new ArrayList<>();
        for (int threads : new int[] {1, 2, 7}) {
            Collections.shuffle(lines.subList(1, lines.size()), new Random(threads));
            Path network = Files.write(folder.resolve("shuffled.tsv"), lines);
            Object[] args = words("predict " + network + " --threads " + threads + " " + options.replace("x.", "@x."));
            assertThat(Run.trihop(args).exitCode()).isZero();
            outputs.add(Files.readAllBytes(folder.resolve(options.substring(options.indexOf("x.")))));
        }
        assertThat(outputs).allSatisfy(bytes -> assertThat(bytes).isEqualTo(outputs.getFirst()));
    }

    @Test
    void aGeneratedNetworkFollowsItsSeedAndKeepsEveryProtein() throws IOException {
        String first =
                Run.table(folder, "generate", "--proteins", 300, "--seed", 5).out();
        assertThat(Run.table(folder, "info", write("first.tsv", first)).out()).contains("proteins\t300\n");
        assertThat(Run.table(folder, "generate", "--proteins", 300, "--seed", 5).out())
                .isEqualTo(first);
        assertThat(Run.table(folder, "generate", "--proteins", 300, "--seed", 6).out())
                .isNotEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "predict @absent.csv | no such file",
                "predict @bad.csv | bad.csv, line 2",
                "predict @path.csv --method l4 | unknown method 'l4'",
                "predict @path.csv -o @nowhere/x.tsv | cannot write",
                "predict @path.csv -o @ | cannot write",
                "predict @path.csv -o @x.arrow --to csv | disagrees",
                "predict - --proteins - | only one input",
                "predict @path.csv -o @path.csv | also an input",
                "predict @path.csv -o @x.xlsx | cannot tell the format",
                "predict @path.csv --top 0 | --top takes a whole number",
                "predict @path.csv --top 1 --top 2 | given twice",
                "predict @path.csv --top 5 --all | choose one of",
                "predict @path.csv --partners @path.csv | needs --proteins",
                "predict @path.csv --self-loops maybe | not 'maybe'",
                "predict @path.csv --bogus | --bogus",
                "predict | usage: trihop predict NETWORK",
                "generate --proteins 9 --param q=1 | unknown parameter 'q'",
                "predict @path.csv --param tau=1 | unknown parameter 'tau'",
                "reconstruct @path.csv --edges 3 --add-above 1 | choose either",
                "reconstruct @path.csv -o @x.tsv --removed @x.tsv | two tables",
                "correlate @path.csv | at least two numbers",
                "reconstruct @path.csv --method mps-t | mps-t gives known edges no score",
                "predict @path.csv --method mps-bt | needs --sequences",
                "predict @path.csv --all --max-per-protein 2 | needs a ranked list",
                "predict example --exclude @path.csv -o @path.csv | also an input",
                "evaluate @path.csv -q | cannot deal 4 edges into 10 folds",
                "evaluate @path.csv --folds 2 --test @path.csv | choose one of",
                "explain @path.csv A Q -q | no protein 'Q'",
                "guess | unknown command"
            })
    void aMistakeGivesOneLineAndExitCode2(String command, String cause) throws IOException {
        write("bad.csv", "A,B\nC\nD,E\n");
        Run run = Run.trihop(words(command));
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).startsWith("trihop: ").contains(cause).hasLineCount(1);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("path.csv", "bad.csv");
    }

    /** A star's leaves are alike and its edges are not, so a correlation replaces every edge. */
    @Test
    void aCollapseIsRefusedUnlessTheUserChoseTheRule() throws IOException {
        Path star = write("star.csv", "H,A\nH,B\nH,C\n");
        Path removed = folder.resolve("removed.csv");
        Run refused = Run.trihop(words("reconstruct @star.csv --method pearson -q -o @new.tsv --removed @removed.csv"));
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err())
                .contains("replace 3 of 3 edges", "--edges same", "l3")
                .hasLineCount(1);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("path.csv", "star.csv");

        Run same =
                Run.table(folder, "reconstruct", star, "--method", "pearson", "--edges", "same", "--removed", removed);
        assertThat(same.out())
                .isEqualTo("source\ttarget\tscore\tstatus\nA\tB\t1\tadded\nA\tC\t1\tadded\nB\tC\t1\tadded\n");
        assertThat(same.err()).contains("kept 0 edges, added 3 and removed 3; 3 of 4 proteins have an edge, 1 none");
        assertThat(removed).hasContent("source,target,score,status\nA,H,-1,removed\nB,H,-1,removed\nC,H,-1,removed\n");
        assertThat(Run.table(folder, "reconstruct", star, "--method", "pearson", "--add-above", 0.9)
                        .rows())
                .hasSize(6);
    }

    @Test
    void helpAndMethodsComeFromTheRegistries() {
        assertThat(Run.trihop().out()).contains("predict", "generate");
        assertThat(Run.trihop("predict", "--help").out()).contains("--per-protein K");
        assertThat(Run.trihop("methods").out()).contains("l3", "a3", "2019");
    }

    private Run predict(Object... options) throws IOException {
        List<Object> args = new ArrayList<>(List.of("predict", path, "--method", "a3"));
        args.addAll(List.of(options));
        return Run.table(folder, args.toArray());
    }
}
