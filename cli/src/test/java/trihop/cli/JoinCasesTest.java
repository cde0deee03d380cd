package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A second file must meet the network's names. */
class JoinCasesTest extends Cases {
    private static final String HURI_AND = "data/networks/huri.csv %s data/networks/biogrid-human.tsv.gz";
    private static final String SYMBOLS = " --labels data/human/huri-symbols.tsv";

    @Test
    void screensAreMergedThroughLabelsAndNeverSideBySide() throws IOException {
        Set<String> union = new HashSet<>();
        Shared.rows("data/human/huri-symbols.tsv").forEach(row -> union.add(row[1].toUpperCase(Locale.ROOT)));
        Shared.rows("data/networks/biogrid-human.tsv.gz")
                .forEach(row -> Stream.of(row[0], row[1]).forEach(name -> union.add(name.toUpperCase(Locale.ROOT))));
        int proteins = Integer.parseInt(
                table("info " + HURI_AND.formatted("--merge") + SYMBOLS).rows().getFirst()[1]);
        // A few of HuRI's proteins share a symbol.
        assertThat(proteins).isBetween(union.size(), union.size() + 5).isCloseTo(18_890, withinPercentage(1));
        assertThat(refusal("info " + HURI_AND.formatted("--merge"))).contains("shares no protein", "--labels");
    }

    @Test
    void anExclusionSaysWhatFailedToMatchOnBothSides() throws IOException {
        assertThat(table("predict " + HURI_AND.formatted("--exclude") + SYMBOLS).err())
                .containsPattern("it never names \\d+ of the network's 8,272 proteins")
                .containsPattern("the network lacks [\\d,]+ of its 18,288 proteins");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hgnc.tsv", "gene-info.tsv"})
    void previousSymbolsMatchAndAmbiguousAliasesDoNot(String table) throws IOException {
        String predict = "predict joins/ensembl-chain.tsv --labels joins/" + table;
        assertThat(pairs(predict)).containsExactly("ENSG00000900001 ENSG00000900004");
        assertThat(pairs(predict + " --exclude joins/old-symbols.tsv")).isEmpty();
        assertThat(pairs(predict + " --method cn --proteins BBB2")).containsExactly("ENSG00000900002 ENSG00000900004");
        assertThat(refusal(predict + " --proteins AA")).contains("none of its proteins");
    }

    @Test
    void aListIsReadForTheSpeciesThatMatchesTheNetwork() throws IOException {
        assertThat(pairs("predict joins/yeast-chain.csv")).containsExactly("CDC42 STE20");
        assertThat(pairs("predict joins/yeast-chain.csv --exclude joins/biogrid-two-species.txt"))
                .isEmpty();
    }

    @Test
    void anIndexIsNoProteinThoughItLooksLikeEntrezNumbers() throws IOException {
        String predict = "predict data/formats/l3-authors-hi-tested.txt";
        assertThat(pairs(predict + " --exclude joins/exclude-indexed.csv"))
                .isEqualTo(pairs(predict + " --exclude joins/exclude-plain.csv"))
                .isNotEqualTo(pairs(predict));
    }

    @Test
    void stringsInfoFileLabelsItsLinks() throws IOException {
        assertThat(table("cluster joins/string-links.txt --labels joins/string-info.txt")
                        .rows())
                .extracting(row -> row[2])
                .contains("AAA1", "BBB1", "CCC1");
    }

    @ParameterizedTest
    @CsvSource({
        "joins/string-links.txt, string-sequences.fa",
        "@web.tsv, string-sequences.fa",
        "complexes/net.tsv, sequences.tsv"
    })
    void everyProteinGetsItsSequence(String network, String sequences) throws IOException {
        write("web.tsv", """
#node1\tnode2\tnode1_string_id\tnode2_string_id\tcombined_score
AAA1\tBBB1\t4932.YAL001C\t4932.YAL002W\t0.9
""");
        assertThat(table("predict " + network + " --method mps-bt --sequences joins/" + sequences)
                        .err())
                .contains("none for 0");
    }

    @Test
    void aLengthInAFastaHeaderIsNoEntrezNumber() {
        assertThat(refusal("predict joins/entrez-net.tsv --method mps-bt --sequences joins/gencode.fa"))
                .contains("none of the network's proteins");
    }

    @ParameterizedTest
    @ValueSource(strings = {"joins/fly-symbols.tsv", "joins/fly-ids.tsv"})
    void twoGenesMayDifferOnlyInCase(String network) throws IOException {
        Run run = table("assess " + network + " " + network + " --go joins/fly.obo --annotations joins/fly.gaf");
        assertThat(figure(run, "edges before go_process")).isCloseTo(0.444, within(0.001));
    }

    @Test
    void aGafGivesSymbols() throws IOException {
        write("orfs.csv", "YLR229C,YAL041W\nYAL041W,YBR200W\n");
        assertThat(table("cluster @orfs.csv --labels data/yeast/gene_association.sgd.gz")
                        .rows())
                .extracting(row -> row[2])
                .containsExactlyInAnyOrder("CDC42", "CDC24", "BEM1");
    }

    @Test
    void predictionsWithOneKnownEdgeAreNoNetwork() throws IOException {
        write(
                "ring.csv",
                IntStream.range(0, 600)
                        .mapToObj(i -> "P" + i + ",P" + (i + 1) % 600 + "\n")
                        .collect(Collectors.joining()));
        write(
                "list.csv",
                "source,target,prob\nP0,P1,0.9\n"
                        + IntStream.range(1, 500)
                                .mapToObj(i -> "P" + i + ",P" + (i + 2) + ",0." + i + "\n")
                                .collect(Collectors.joining()));
        String assess = "assess @ring.csv @list.csv --known @list.csv";
        assertThat(figure(table(assess), "edges after size")).isEqualTo(600 + 499);
        assertThat(figure(table(assess + " --after network"), "edges after size"))
                .isEqualTo(500);
    }
}
