package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileCasesTest extends Cases {
    @Test
    void twoSharedColumnsAreNoEvidence() throws IOException {
        assertThat(pairs("correlate profiles/sparse-fractions.tsv")).containsExactly("AAA1 BBB2");
        assertThat(pairs("correlate profiles/sparse-fractions.tsv --min-shared 2")
                        .getFirst())
                .isNotEqualTo("AAA1 BBB2");
    }

    /** {@code Cn_m} is a member of complex n. */
    @Test
    void theBestPairsOfACoFractionationLieInComplexes() throws IOException {
        List<String> best = pairs("correlate profiles/cofrac.tsv.gz");
        assertThat(best).hasSize(500);
        assertThat(best)
                .filteredOn(pair -> pair.matches("(C\\d+)_\\d+ \\1_\\d+"))
                .hasSizeGreaterThanOrEqualTo(150);
    }

    @Test
    void factsAboutAProteinAreNoConditions() throws IOException {
        Run run = table("correlate profiles/quant-with-facts.csv");
        assertThat(run.rows().getLast()).containsExactly("AAA1", "BBB2", "-1");
        assertThat(run.err()).contains("4 conditions", "the conditions are 'log2.LFQ.intensity.s1'");
        assertThat(table("correlate profiles/protein-groups.txt").err())
                .contains("the conditions are 'LFQ intensity s1', 'LFQ intensity s2', 'LFQ intensity s3';");
        assertThat(table("correlate profiles/quant-with-facts.csv --conditions s[123]$")
                        .err())
                .contains("3 conditions");
    }

    @Test
    void aZeroAmongIntensitiesIsNoSharedCondition() throws IOException {
        write("lfq.csv", "gene,a,b,c,d,e,f\nA,1,2,3,4,5,6\nB,1,3,2,5,4,6\nC,0,0,0,0,0,7\nD,0,0,0,0,0,9\n");
        assertThat(pairs("correlate @lfq.csv")).containsExactly("A B");
    }

    @Test
    void aGroupOfProteinsIsFoundByItsFirstAndALabelMayBeCopied() throws IOException {
        write("groups.csv", "protein,N (raw) 1,N (raw) 2,N (raw) 3,x\nP1;P9,1,2,3,0\nP2,1,3,2,9\n");
        String[] row = Run.table(
                        folder,
                        "correlate",
                        folder.resolve("groups.csv"),
                        "--proteins",
                        "P1",
                        "--conditions",
                        "N (raw)")
                .rows()
                .getFirst();
        assertThat(row).startsWith("P1;P9", "P2");
        assertThat(Double.parseDouble(row[2])).isCloseTo(0.5, within(1e-6));
    }

    @Test
    void numbersBesideAKindOfMeasurementAreAWarning() throws IOException {
        write("mixed.csv", "gene,ctrl_1,ctrl_2,ratio_1,ratio_2\nA,1,2,3,4\nB,1,3,2,5\n");
        assertThat(table("correlate @mixed.csv --quiet").err())
                .contains("warning: ", "'ctrl_1', 'ctrl_2'", "--conditions");
    }

    @Test
    void aPatternThatWouldBacktrackForHoursIsRefused() throws IOException {
        String label = "intensity".repeat(6);
        write("long.csv", "gene," + label + "1," + label + "2\nA,1,2\nB,1,3\n");
        Run run = Run.trihop(words("correlate @long.csv --conditions (.+){25}!"));
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("--conditions takes too long to match");
    }

    @Test
    void numberedFractionsAreAHeader() throws IOException {
        assertThat(table("correlate profiles/fractions-numbered.tsv").err()).contains("3 proteins");
    }

    @Test
    void replicatesAreRefusedWithOptionsThatWork() throws IOException {
        assertThat(refusal("correlate profiles/replicates.csv"))
                .contains("--replicates mean", "--replicates join", "--where 'Replicate=2'");
        for (String option : List.of("--replicates mean", "--replicates join", "--where Replicate=2")) {
            assertThat(pairs("correlate profiles/replicates.csv " + option)).containsExactly("AAA1 BBB2");
        }
    }

    /** A's mean is (1, 2, 3) and B's (1, 3, 2). End to end they are (0, 2, 4, 2, 2, 2) and (1, 3, 2, 1, 3, 2). */
    @ParameterizedTest
    @CsvSource({"mean, 0.5", "join, 0.35355339"})
    void replicatesAreJoinedAsWorkedByHand(String way, double correlation) throws IOException {
        write("runs.csv", "gene,replicate,x,y,z\nB,2,1,3,2\nA,1,0,2,4\nA,2,2,2,2\nB,1,1,3,2\n");
        assertThat(Double.parseDouble(
                        table("correlate @runs.csv --replicates " + way).rows().getFirst()[2]))
                .isCloseTo(correlation, within(1e-6));
    }
}
