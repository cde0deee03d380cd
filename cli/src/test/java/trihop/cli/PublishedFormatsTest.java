package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedFormatsTest extends Workspace {
    /** The first three counts are those of the data's README; the last two were counted with awk. */
    @ParameterizedTest
    @CsvSource({
        "biogrid_hsp82.tab2.txt, 1381, 1380, 1, 373, 372",
        "biogrid_sample.tab3.txt, 99, 50, 0, 44, 22",
        "biogrid_Bos_taurus-3.1.74.mitab25.txt, 109, 79, 2, 106, 78",
        "imex_P74565.mitab27.txt, 44, 43, 0, 44, 43",
        "intact_negative.mitab27.txt, 3, 2, 0, 3, 2",
        "irefindex_4932.mitab26.txt, 280, 221, 0, 168, 111",
        "ccsb_Yang2016.psi, 274, 296, 3, 274, 296",
        "4932.protein.physical.links.detailed.v12.0.txt.gz, 5925, 176303, 0, 4825, 70201",
        "string_web_interactions.tsv, 55, 703, 0, 55, 703",
        "hippie_v2.txt, 14, 9, 1, 14, 9",
        "bioplex_2.0.tsv, 5, 3, 0, 5, 3",
        "hint_2019.tsv, 3, 2, 1, 3, 2",
        "galFiltered.sif, 330, 358, 0, 274, 251",
        "multiWordProteins.sif, 28, 29, 0, 28, 29",
        "cytoscape_export.graphml, 41, 118, 0, 41, 118",
        "bio-yeast.mtx, 1458, 1948, 0, 1458, 1948",
        "l3-authors-hi-tested.txt, 3727, 8988, 445, 3727, 8988"
    })
    void givesTheCounts(String name, int proteins, int edges, int loops, int physicalProteins, int physicalEdges)
            throws IOException {
        Path file = Shared.file("data/formats/" + name);
        assertThat(counts(file, "--keep-all", "--self-loops", "keep")).containsExactly(proteins, edges, loops);
        assertThat(counts(file)).containsExactly(physicalProteins, physicalEdges, 0);
    }

    @Test
    void aDatabaseExcludesByWhicheverNamesTheNetworkHas() throws IOException {
        write("known.txt", "Uniprot_A\tUniprot_B\tGene_A\tGene_B\tpmid:method:quality\nP1\tP2\tA\tD\t1:0018:HT\n");
        assertThat(table("predict @path.csv --exclude @known.txt").rows())
                .extracting(row -> row[0] + row[1])
                .containsExactly("BE");
    }

    private List<Integer> counts(Object... arguments) throws IOException {
        return Run.table(
                        folder,
                        Stream.concat(Stream.of("info"), Stream.of(arguments)).toArray())
                .rows()
                .stream()
                .limit(3)
                .map(row -> Integer.valueOf(row[1]))
                .toList();
    }
}
