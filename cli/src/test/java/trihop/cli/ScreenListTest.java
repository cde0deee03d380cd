package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The options that make a list fit for a screen. */
class ScreenListTest extends Workspace {
    private static final String PREDICT = "predict @path.csv --method pa ";

    @BeforeEach
    void writeLabels() throws IOException {
        write("labels.tsv", "number\tsymbol\tid\n1\talpha\tA\n2\t=beta\tB\n3\tend\tD\n4\tend\tE\n5\tother\tZ\n");
    }

    @Test
    void aQuotaPassesOverAFullProtein() throws IOException {
        assertThat(table(PREDICT + "--max-per-protein 1").out()).endsWith("score\nB\tD\t4\nA\tC\t2\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "D,B/C,A/Q,A | AD BE CE AE",
                "bait;prey/D;B | AC AD BE CE AE",
                "D B 0.5 | AC AD BE CE AE",
                "A/E | BD",
                "gene/A/E | BD",
                "A,E,C/Q | BD",
                "D,B/C,A/Q, | AD BE CE AE",
                "id,study,x,y/I2,s,B,D | AC AD BE CE AE",
                "B pp D/A pp Q | AC AD BE CE AE",
                "gene,count/A,5/E,7 | BD",
                "gene1,gene2,type/D,B,genetic | AC AD BE CE AE",
                "name,shared name/A,A/E,E | BD",
                "A,0.5/E,0.7 | BD",
                "alpha/END | ''",
                "id,symbol/A,alpha | BD BE CE",
                "end,=beta | AC AD CE AE"
            })
    void anExclusionIsOfPairsOrOfProteins(String rows, String left) throws IOException {
        write("out.txt", rows.replace('/', '\n'));
        assertThat(table(PREDICT + "--labels @labels.tsv --exclude @out.txt").rows().stream()
                        .map(row -> row[0] + row[1])
                        .collect(Collectors.joining(" ")))
                .isEqualTo(left);
    }

    @Test
    void trihopsOwnArrowOutputCanBeExcluded() throws IOException {
        assertThat(Run.trihop(words(PREDICT + "--top 5 --labels @labels.tsv -o @tested.arrow"))
                        .exitCode())
                .isZero();
        assertThat(table(PREDICT + "--exclude @tested.arrow").out()).endsWith("score\nA\tE\t1\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Export,2024/id,description,symbol",
                "Gene stable ID,Gene description,Gene name",
                "Entry,Entry Name,Gene Names",
                "id,alias_symbol,symbol",
                "alias,Mouse gene name,Gene name"
            })
    void theLabelsAreTheColumnOfSymbols(String heading) throws IOException {
        write("wide.csv", (heading + "/B,wrong,beta/D,other,delta").replace('/', '\n'));
        assertThat(table(PREDICT + "--top 1 --labels @wide.csv").out()).endsWith("beta\tdelta\n");
    }

    @Test
    void baitsAndPreysMayBeNamedDirectly() throws IOException {
        assertThat(table(PREDICT + "--labels @labels.tsv --proteins alpha,B --partners D,E")
                        .rows())
                .extracting(row -> row[0] + row[1])
                .containsExactlyInAnyOrder("AD", "AE", "BD", "BE");
        assertThat(table(PREDICT + "--quiet --proteins A,Q").err())
                .startsWith("warning: ")
                .contains("'Q'");
    }

    @Test
    void aBaitWithAShortListIsNamedAndTheAdviceWorks() throws IOException {
        String predict = "predict @path.csv --labels @labels.tsv --proteins A --per-protein 3";
        assertThat(table(predict).err()).contains("alpha (A) has 1", "--method rwr");
        assertThat(table(predict + " --method rwr").rows()).hasSize(3);
    }

    @Test
    void aStackFindsNoPartnersForAnIsolatedBait() throws IOException {
        write("alone.csv", "A,B\nB,C\nC,D\nX,X\n");
        Run run = table("predict @alone.csv --method mean:l3+cn --proteins X --quiet");
        assertThat(run.rows()).isEmpty();
        assertThat(run.err()).contains("no edge for 1 protein", ": X");
    }

    @Test
    void speciesAndLetterCaseKeepGenesApartInAMerge() throws IOException {
        write("human.csv", "TP53,MDM2\nMDM2,AKT1\n");
        write("mouse.csv", "Trp53,Mdm2\nMdm2,Akt1\n");
        assertThat(Run.trihop(words("info @human.csv --merge @mouse.csv")).err())
                .contains("only in another letter case");
        write("fly.csv", "dl,cact\nDl,N\n");
        write("more.csv", "dl,Tl\nDL,cact\n");
        assertThat(table("info @fly.csv --merge @more.csv").out()).contains("proteins\t6\n");
    }

    @Test
    void screensAreUnited() throws IOException {
        write("more.tsv", "from\tto\nB\tA\nE\tF\n");
        Run run = table("info @path.csv --merge @more.tsv");
        assertThat(run.out()).contains("proteins\t6\n", "edges\t5\n");
        assertThat(run.err()).contains("merged 1 repeated pair");
    }

    @Test
    void labelsNameProteinsAndFollowTheDegrees() throws IOException {
        write("pairs.csv", "Alpha,C\n=beta,Alpha\n");
        assertThat(table("predict @path.csv --method mps-t --also degree,cn --labels @labels.tsv --pairs @pairs.csv")
                        .out())
                .isEqualTo("""
source\ttarget\tscore\tcn\tsource_degree\ttarget_degree\tsource_label\ttarget_label\tknown
A\tC\t0\t1\t1\t2\talpha\t\tfalse
B\tA\t\t0\t2\t1\t'=beta\talpha\ttrue
""");
    }

    @Test
    void aMethodSaysThatItIgnoresWeights() throws IOException {
        write("weighted.csv", "A,B,0.5\nB,C,0.25\n");
        Run run = table("predict @weighted.csv --weight 3 --method cn -q");
        assertThat(run.out()).endsWith("A\tC\t1\n");
        assertThat(run.err()).contains("cn ignores the weights");
    }

    @Test
    void explainGivesRanksPathsAndSimilarPartners() throws IOException {
        Run run = Run.trihop(words("explain @path.csv alpha D --labels @labels.tsv --method l3,mps-t -o @why.csv"));
        assertThat(run.out())
                .contains(
                        "alpha (A, 1 partner) and end (D, 2 partners): an unmapped pair",
                        "alpha - =beta - C - end",
                        "alpha is like C (Jaccard 0.5), which binds end");
        assertThat(Files.readString(folder.resolve("why.csv")))
                .contains(",1,1,A|D,alpha|end", "path,l3,0.5,,,A|B|C|D,", "similar,mps-t,0.5,,,A|C|D,");
        assertThat(Run.trihop(words("explain @path.csv A end --labels @labels.tsv"))
                        .err())
                .contains("label of D and E");
    }
}
