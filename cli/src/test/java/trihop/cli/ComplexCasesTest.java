package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trihop.io.write.Format;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

class ComplexCasesTest extends Cases {
    private static final String ASSESS = "assess complexes/net.tsv complexes/after.tsv ";

    @ParameterizedTest
    @CsvSource({
        "members-unquoted.csv, 6, 0.833",
        "members-with-commas.csv, 6, 0.833",
        "stringmcl.tsv, 6, 0.833",
        "stringmcl-no-hash.tsv, 6, 0.833",
        "corum-like.txt, 4, 0.333",
        "corum-species.txt, 2, 0.167",
        "portal-sets.tsv, 5, 0.667"
    })
    void onlyMembersAreMembers(String file, int covered, double inComplex) throws IOException {
        Run run = table(ASSESS + "--complexes complexes/" + file);
        assertThat(run.err()).contains("covers " + covered + " of 6");
        assertThat(figure(run, "edges before in_complex")).isCloseTo(inComplex, within(0.001));
    }

    @Test
    void membersMayComeAsArrow() throws IOException {
        Table members = new Table().text("complex", "gene");
        Files.readAllLines(CASES.resolve("complexes/members-unquoted.csv")).stream()
                .skip(1)
                .forEach(line -> members.add((Object[]) line.split(",", -1)));
        try (TableOutput output = new TableOutput(folder.resolve("members.arrow"), Format.ARROW)) {
            output.write(members);
        }
        assertThat(figure(table(ASSESS + "--complexes @members.arrow"), "edges before in_complex"))
                .isCloseTo(0.833, within(0.001));
    }

    @Test
    void membersWithOtherNamesNeedLabelsAndThoseWork() throws IOException {
        assertThat(refusal(ASSESS + "--complexes complexes/portal-like.tsv")).contains("--labels");
        write("accessions.csv", "Q90001,AAA1\nQ90002,BBB2\nQ90005,EEE5\nQ90006,FFF6\n");
        assertThat(figure(
                        table(ASSESS + "--complexes complexes/portal-like.tsv --labels @accessions.csv"),
                        "edges before in_complex"))
                .isCloseTo(2.0 / 6, within(1e-9));
    }

    @Test
    void clustersOfEntrezNumbersMatchThemselves() throws IOException {
        String network = "data/formats/l3-authors-hi-tested.txt";
        write("clusters.tsv", table("cluster " + network).out());
        Run run = table("assess " + network + " " + network + " --complexes @clusters.tsv");
        assertThat(figure(run, "clusters before fowlkes_mallows")).isEqualTo(1);
        assertThat(figure(run, "edges before in_complex")).isCloseTo(0.349, within(0.001));
    }

    @Test
    void corumMeetsBioplexByEntrezNumber() throws IOException {
        String network = "data/networks/bioplex2-entrez.tsv.gz";
        Run run = table("assess " + network + " " + network + " --complexes data/human/corum-core.txt.gz");
        assertThat(figure(run, "edges before in_complex")).isCloseTo(0.062, within(0.001));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--complexes | north complex,south complex,west complex/AAA1,CCC3,EEE5/BBB2,DDD4,FFF6 | a column for each complex",
                "--complexes | [{\"members\": [\"AAA1\", \"BBB2\"]}] | JSON",
                "--essential | Essential,Nonessential/AAA1,BBB2/CCC3,DDD4 | several columns",
                "--essential | nonessential genes/AAA1/CCC3 | not essential",
                "--expression | sample,AAA1,BBB2,CCC3/s1,1,2,3/s2,3,1,2 | transpose"
            })
    void aSourceThatWouldBeMisreadIsRefused(String option, String rows, String cause) throws IOException {
        write("source.csv", rows.replace('/', '\n'));
        assertThat(refusal(ASSESS + option + " @source.csv")).contains(cause);
    }

    @Test
    void aGeneOfUnknownStatusIsNotEssential() throws IOException {
        assertThat(table(ASSESS + "--essential complexes/essential-unknown.txt").err())
                .contains("covers 2 of 6", "1 gene of unknown status");
    }
}
