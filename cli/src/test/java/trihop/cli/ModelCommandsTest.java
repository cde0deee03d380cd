package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.network.DuplicationModel;

class ModelCommandsTest extends Workspace {
    static Stream<String> trained() {
        return Methods.all().stream()
                .filter(method -> method.is(Method.Trait.TRAINED))
                .map(Method::name);
    }

    /** The models stand for those that users keep, so a released one is never written again. Their folder's README says more. */
    @ParameterizedTest
    @MethodSource("trained")
    void aModelOfFormat1GivesItsRecordedScores(String method) throws IOException, URISyntaxException {
        Path stored = Path.of(getClass().getResource("/models/format-1").toURI());
        Path scores = stored.resolve(method + ".tsv");
        Run run = Run.table(
                folder, "predict", "example", "--model", stored.resolve(method + ".arrow.gz"), "--pairs", scores);
        assertThat(run.out()).isEqualTo(Files.readString(scores));
        assertThat(run.err()).doesNotContain("warning: the model");
    }

    @ParameterizedTest
    @MethodSource("trained")
    void aSavedModelGivesTheSameTableAndTheSameFile(String method) throws IOException {
        generate();
        String first = table("predict @net.tsv --all --seed 5 --save-model @m.arrow --method " + method)
                .out();
        assertThat(table("predict @net.tsv --all --threads 1 --model @m.arrow --save-model @again.arrow")
                        .out())
                .isEqualTo(first);
        assertThat(folder.resolve("again.arrow")).hasSameBinaryContentAs(folder.resolve("m.arrow"));
    }

    @Test
    void aFurtherColumnAndExplainUseTheModel() throws IOException {
        generate();
        Run first = table("predict @net.tsv --method l3 --also sbm --param blocks=3 --seed 5 --save-model @m.arrow");
        assertThat(first.err()).contains("saved the model of sbm");
        assertThat(table("predict @net.tsv --method l3 --also sbm --model @m.arrow --param blocks=3")
                        .out())
                .isEqualTo(first.out());
        String[] best = first.rows().getFirst();
        assertThat(table("explain @net.tsv " + best[0] + " " + best[1] + " --model @m.arrow")
                        .rows())
                .filteredOn(row -> row[0].equals("score"))
                .singleElement()
                .satisfies(row -> assertThat(row[1] + " " + Float.parseFloat(row[2]))
                        .isEqualTo("sbm " + Float.parseFloat(best[3])));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "predict @path.csv --model @m.arrow --method nnmf | the model is for sbm, not for nnmf",
                "predict @path.csv --model @m.arrow --param blocks=3 | trained with blocks=2, not 3",
                "explain @path.csv A C --model @m.arrow --seed 6 | trained with the seed 5, not 6",
                "predict @ring.csv --model @m.arrow | this one lacks 0 of its edges and has 1 more",
                "predict @path.csv --model @path.csv | path.csv: this is not a model",
                "predict @path.csv --model @m.arrow -o @m.arrow | it is also an input",
                "predict @path.csv --save-model @new.arrow | --save-model needs a trained method: learned, sbm, nnmf",
                "predict @path.csv --method mean:sbm+l3 --save-model @new.arrow | a stack has no model",
                "predict @path.csv --method sbm --save-model @new.arrow -o @new.arrow | cannot write two tables",
                "predict @path.csv --method sbm --save-model @new.tsv | a model is an Arrow file",
                "predict @path.csv --method sbm --param blocks=0 --save-model @new.arrow | blocks must be",
                "evaluate @path.csv --folds 2 --model @m.arrow | trained on 4 of the 4 test edges",
                "evaluate @ring.csv --folds 2 --model @m.arrow --method l3,sbm | trained on 4 of the 5 test edges"
            })
    void aJobThatDoesNotFitIsRefused(String command, String cause) throws IOException {
        write("ring.csv", "A,B\nB,C\nC,D\nD,E\nE,A\n");
        table("predict @path.csv --method sbm --param blocks=2 --seed 5 --save-model @m.arrow");
        assertRefused(command, cause);
        assertThat(folder.resolve("new.arrow")).doesNotExist();
    }

    @Test
    void evaluateAcceptsAModelOfOtherEdges() throws IOException {
        write("later.csv", "A,C\n");
        write("ring.csv", "A,B\nB,C\nC,D\nD,E\nE,A\n");
        write("fold.csv", "source,target,fold\nA,E,0\n");
        table("predict @path.csv --method nnmf --param rank=2 --save-model @m.arrow");
        for (String job : List.of("@path.csv --test @later.csv", "@ring.csv --fold-file @fold.csv")) {
            Run run = table("evaluate " + job + " --model @m.arrow");
            assertThat(run.rows()).extracting(row -> row[1]).containsExactly("nnmf");
            assertThat(run.err()).doesNotContain("warning: the model");
        }
    }

    @Test
    void labelsLinkTheModelsNamesToTheNetworks() throws IOException {
        write("ids.csv", "ENSG1,ENSG2\nENSG2,ENSG3\nENSG3,ENSG4\n");
        write("symbols.csv", "GENE1,GENE2\nGENE2,GENE3\nGENE3,GENE4\nGENE4,GENE5\n");
        Files.write(
                folder.resolve("labels.tsv"),
                IntStream.rangeClosed(1, 5)
                        .mapToObj(i -> "ENSG" + i + "\tGENE" + i)
                        .toList());
        table("predict @ids.csv --method learned --save-model @m.arrow");
        String job = "evaluate @symbols.csv --folds 2 --model @m.arrow";
        assertThat(table(job).err()).contains("warning: the model of learned names 0 of the network's 5 proteins");
        assertRefused(job + " --labels @labels.tsv", "trained on 3 of the 4 test edges");
    }

    /** Both uploads have one name, so only their content tells the server that the method must be prepared again. */
    @Test
    void theServerSavesAModelAndTellsModelsApart() throws Exception {
        generate();
        try (Served served = new Served(Long.MAX_VALUE)) {
            String predict = "/v1/predict?all&network=" + served.load("", "network", folder.resolve("net.tsv"));
            Path model = folder.resolve("m.arrow");
            for (int seed : new int[] {5, 6}) {
                Run run = table("predict @net.tsv --all --method nnmf --save-model @m.arrow --seed " + seed);
                assertThat(Served.text(served.post(predict, "model", model))).isEqualTo(run.out());
            }
            assertThat(Served.text(served.post(predict + "&seed=" + DuplicationModel.DEFAULT_SEED, "model", model)))
                    .contains("trained with the seed 6");

            Path answer = Files.write(
                    folder.resolve("answer.zip"),
                    served.get(predict + "&method=nnmf&seed=6&save-model=m.arrow")
                            .body());
            try (FileSystem zip = FileSystems.newFileSystem(answer)) {
                assertThat(Files.readAllBytes(zip.getPath("m.arrow"))).isEqualTo(Files.readAllBytes(model));
            }
        }
    }

    private void generate() throws IOException {
        write("net.tsv", table("generate --proteins 30").out());
    }

    private void assertRefused(String command, String cause) {
        Run run = Run.trihop(words(command));
        assertThat(run.exitCode()).as(run.err()).isEqualTo(2);
        assertThat(run.err().lines().toList().getLast()).contains(cause);
    }
}
