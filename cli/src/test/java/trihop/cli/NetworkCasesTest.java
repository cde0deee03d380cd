package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkCasesTest extends Cases {
    private static final List<String> SIX = List.of("AAA1", "BBB2", "CCC3", "DDD4", "EEE5", "FFF6");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "labelled-pairs.csv",
                "labelled-pairs-no-header.tsv",
                "retest.tsv",
                "saint-list.txt",
                "genemania.txt",
                "cyto-edges.csv",
                "graph.xgmml",
                "graph.cx2",
                "graph.gml",
                "pajek.net",
                "pairs.parquet",
                "adjacency.csv",
                "adjacency-no-row-names.tsv",
                "comma-table.sif"
            })
    void givesSixProteinsByNameAndSixEdges(String file) throws IOException {
        assertThat(counts("networks/" + file)).containsExactly(6, 6);
        assertThat(proteins("networks/" + file)).isEqualTo(SIX);
    }

    @ParameterizedTest
    @CsvSource({
        "plain-pairs.mtx, 6, 6",
        "cytoscape.xgmml, 2, 1",
        "reversed.csv, 35, 30",
        "pc-extended.txt, 14, 13",
        "mitab-nonphysical.txt, 2, 1",
        "dip.txt, 3, 2",
        "old-intact.txt, 6, 6",
        "huri-dash-first.psi --id ensembl, 4, 3",
        "huri-dash-first-noheader.psi --id ensembl, 4, 3",
        "biogrid-rest-tab2.txt --format biogrid, 10, 5",
        "delta.arrow, 301, 300"
    })
    void givesItsCounts(String arguments, int proteins, int edges) throws IOException {
        assertThat(counts("networks/" + arguments)).containsExactly(proteins, edges);
    }

    @ParameterizedTest
    @CsvSource({
        "v1v2.csv, 1 2 3 4 5 6, 6",
        "yed.graphml, AAA BBB CCC, 2",
        "hidden.xlsx, AAA BBB CCC DDD, 3",
        "mitab-entry-names.txt --id uniprot, Q00001 Q00002, 1",
        "mitab-entry-names.txt --id symbol, AAA BBB, 1",
        "mitab-two-species.txt --id symbol, BEM1 CDC24 CDC42 CDC42@9606 PAK1, 3",
        "biogrid-mitab-yeast.txt --id systematic, YAL001C YAL002W, 1"
    })
    void givesItsNames(String arguments, String names, int edges) throws IOException {
        assertThat(String.join(" ", proteins("networks/" + arguments))).isEqualTo(names);
        assertThat(counts("networks/" + arguments).getLast()).isEqualTo(edges);
    }

    @ParameterizedTest
    @ValueSource(strings = {"labelled-pairs.csv", "labelled-pairs-no-header.tsv", "retest.tsv"})
    void negativesAreCountedAndCanBeKept(String file) throws IOException {
        assertThat(table("info networks/" + file).err()).contains("6 negative");
        assertThat(counts("networks/" + file + " --keep-all").getLast()).isEqualTo(12);
    }

    @Test
    void columnsOfZerosAndOnesForSeveralScreensAreNoLabels() throws IOException {
        Run run = table("info data/networks/huri-screens.tsv.gz");
        assertThat(run.err()).doesNotContain("left out", "warning");
        assertThat(run.out())
                .isEqualTo(table("info data/networks/huri-screens.tsv.gz --keep-all")
                        .out());
    }

    @ParameterizedTest
    @CsvSource({
        "saint-inter.txt, not yet a network",
        "runs-preys.tsv, cannot tell which two columns",
        "dimacs.txt, DIMACS",
        "strict.xlsx, save it as an ordinary Excel workbook",
        "decimal32.arrow, decimal"
    })
    void isRefusedWithItsCause(String file, String cause) {
        assertThat(refusal("info networks/" + file))
                .contains(cause)
                .doesNotContain("damaged", "--columns 1", "--columns id");
    }

    @Test
    void formatsThatAreNotReadAreRefusedByName() throws IOException {
        Files.write(folder.resolve("old.xls"), HexFormat.of().parseHex("d0cf11e0a1b11ae1"));
        assertThat(refusal("info @old.xls")).contains(".xls workbook", "save it as .xlsx");
        write("old.cx", "[{\"numberVerification\": [{\"longNumber\": 281474976710655}]}]");
        assertThat(refusal("info @old.cx")).contains("CX version 1", "export the network as CX2");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("all.cys")))) {
            zip.putNextEntry(new ZipEntry("CytoscapeSession-2020_01_01/3.0.0.version"));
        }
        assertThat(refusal("info @all.cys")).contains("Cytoscape session", "export its network");
    }

    @Test
    void aFirstRowThatMayBeAHeaderIsAWarningEvenWhenQuiet() throws IOException {
        assertThat(table("info networks/human-virus.txt --quiet").err())
                .startsWith("warning: ")
                .contains("'Human'", "--header yes");
        assertThat(table("info networks/human-virus.txt --quiet --header yes").err())
                .isEmpty();
    }

    /** The oracle walks the ontology. Its root states no type. */
    @Test
    void aMitabRowIsKeptIfItsTypeIsAMolecularAssociation() throws IOException {
        Map<String, List<String>> parents = new HashMap<>();
        for (String[] term : Shared.rows("data/formats/psi-mi-interaction-types.tsv")) {
            parents.put(term[0], List.of(term[2].split("[|,; ]+", -1)));
        }
        StringBuilder text = new StringBuilder();
        parents.keySet()
                .forEach(term -> text.append(
                        "uniprotkb:A\tuniprotkb:T%s\t-\t-\t-\t-\t-\t-\t-\ttaxid:9606\ttaxid:9606\tpsi-mi:\"%s\"(x)\t-\t-\t-\n"
                                .formatted(term.substring(3), term)));
        write("types.txt", text.toString());
        List<String> physical = parents.keySet().stream()
                .filter(term -> term.equals("MI:0190") || isUnder(term, "MI:2232", parents))
                .map(term -> "T" + term.substring(3))
                .toList();
        assertThat(physical.size()).isBetween(50, parents.size() - 50);
        assertThat(proteins("@types.txt").stream().skip(1)).containsExactlyInAnyOrderElementsOf(physical);
    }

    private static boolean isUnder(String term, String ancestor, Map<String, List<String>> parents) {
        return term.equals(ancestor)
                || parents.getOrDefault(term, List.of()).stream()
                        .anyMatch(parent -> isUnder(parent, ancestor, parents));
    }

    private List<Integer> counts(String arguments) throws IOException {
        return table("info " + arguments).rows().stream()
                .limit(2)
                .map(row -> Integer.valueOf(row[1]))
                .toList();
    }

    private List<String> proteins(String arguments) throws IOException {
        return table("cluster " + arguments).rows().stream()
                .map(row -> row[1])
                .sorted()
                .toList();
    }
}
