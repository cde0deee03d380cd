package trihop.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.io.pairs.NetworkFormat;
import trihop.io.pairs.TableOptions;
import trihop.io.table.Header;

class NetworkReaderTest {
    private static final String CLEAN = "source,target\nTP53,MDM2\nMDM2,007\n007,7\n";
    private static final List<String> EDGES = List.of("007 7", "007 MDM2", "MDM2 TP53");

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "TP53,MDM2\nMDM2,007\n007,7",
                "TP53\tMDM2\r\nMDM2\t007\r\n007\t7\r\n",
                "TP53 MDM2\r  MDM2   007 \r007 7\r",
                "\ufeffProtein A;Protein B;Score\nTP53;MDM2;0,5\nMDM2;007;0,25\n007;7;1\n",
                "TP53 MDM2 0,5\nMDM2 007 0,25\n007 7 0,1\n",
                "\"GENEA\",\"GENEB\"\n\"TP53\", MDM2\n\n,\nMDM2 ,007,\n\"007\",7\n",
                "# a comment, \"quoted\n#node1\tnode2\nTP53\tMDM2\n# more\nMDM2\t007\n007\t7\n",
                "Our screen, spring 2020\n\nbait,prey\nTP53,MDM2\nMDM2,007\n007,7\n",
                "Table S1\nTP53,MDM2\nMDM2,007\n007,7\n",
                ",source,target\n0,TP53,MDM2\n1,MDM2,007\n2,007,7\n",
                "\"from\" \"to\"\n\"1\" \"TP53\" \"MDM2\"\n\"2\" \"MDM2\" \"007\"\n\"3\" \"007\" \"7\"\n",
                "score,gene_a,uniprot_a,gene_b,uniprot_b\n1,TP53,P1,MDM2,P2\n1,MDM2,P2,007,P3\n1,007,P3,7,P4\n",
                "links,rechts,wert\nTP53,MDM2,1\nMDM2,007,2\n007,7,3\n",
                "TP53,MDM2,Y2H\nMDM2,007,Y2H\n007,7,Y2H\n7,007,Y2H\n",
                "source\ttarget\n7\tTP53\tMDM2\n3\tMDM2\tTP53\n9\tTP53\tMDM2\n1\tMDM2\t007\n5\t007\t7\n",
                ",0,1\n0,TP53,MDM2\n1,MDM2,007\n2,007,7\n",
                "\"TP53\", \"MDM2\"\n\"MDM2\", \"007\"\n\"007\", \"7\"\n",
                "source,target,note\nTP53,MDM2,x\nMDM2,007,\n007,7,\"two\nlines\"\n",
                "TP53 MDM2 Y2H,MS\nMDM2 007 Y2H,MS\n007 7 Y2H,MS\n7 007 Y2H,MS\n",
                "MDM2,TP53,pending\nMDM2,007,1\n007,7,2\n",
                "id,source_id,target_id\n1,TP53,MDM2\n2,MDM2,007\n3,007,7\n",
                "Kinase,Target,Source\nTP53,MDM2,IntAct\nMDM2,007,IntAct\n007,7,IntAct\n7,007,IntAct\n",
                "Source,Bait,Prey\nIntAct,TP53,MDM2\nIntAct,MDM2,007\nMINT,007,7\n",
                "Details,,Values\ngene_a,gene_b,score\nTP53,MDM2,1\nMDM2,007,1\n007,7,1\n",
                "Table S1. Kinase screen, this study\nTP53,MDM2\nMDM2,007\n007,7\n",
                "TP53,MDM2\nbait,prey\nMDM2,007\nGene A,Gene B\n007,7\n",
                "source,interaction,target\nTP53,pp,MDM2\nMDM2,pp,007\n007,pp,7\n7,pd,TP53\n",
                "P1,P2\nTP53,MDM2\nMDM2,007\n007,7\n",
                "db_orf,ad_orf,final_score\nTP53,MDM2,1\nMDM2,007,1\n007,7,1\nTP53,7,0\nMDM2,7,AA\n",
                "Alias A,Alias B,is_negative\nTP53,MDM2,0\nMDM2,007,\n007,7,0\nTP53,7,1\n",
                "gene1,gene2,weight,label\nTP53,MDM2,1,binding\nMDM2,007,1,binding\n007,7,1,binding\nTP53,7,1,non-binding\n",
                "name,score\nTP53 (pp) MDM2,0.5\nMDM2 (pp) 007,1\n007 (pp) 7,1\n",
                "TP53 MDM2 # checked twice\nMDM2 007\n007 7\n",
                "TP53 MDM2 1 0\nMDM2 007 0 1\n007 7 0 1\n",
                "source,target,name\nTP53,MDM2,a (pp) b\nMDM2,007,b (pp) c\nTP53,MDM2,b (pp) a\n007,7,c (pp) d\nTP53,MDM2,b (pp) a\n",
                CLEAN + "TP53,#REF!\n#VALUE!,7\nNone,7\n",
                CLEAN + CLEAN + "MDM2,TP53\nTP53,NA\n-,MDM2\n7,\n,7\n7,7\n"
            })
    void everyWayOfSavingGivesTheCleanNetwork(String text) throws IOException {
        assertThat(edges(text.getBytes(UTF_8))).isEqualTo(EDGES);
    }

    @Test
    void readsGzipAndUnicodeText() throws IOException {
        assertThat(edges(Samples.gzip(CLEAN.getBytes(UTF_8)))).isEqualTo(EDGES);
        assertThat(edges(("\ufeff" + CLEAN).getBytes(UTF_16LE))).isEqualTo(EDGES);
    }

    @Test
    void aMatrixThatWasTurnedIntoAListLosesItsZeros() throws IOException {
        String zeros = "TP53,7,0\n".repeat(20);
        assertThat(edges(("Var1,Var2,value\nTP53,MDM2,0.5\nMDM2,007,2\n007,7,1\n" + zeros).getBytes(UTF_8)))
                .isEqualTo(EDGES);
    }

    @Test
    void aSortedTableIsReadAsAShuffledOneIs() throws IOException {
        assertThat(edges(("TP53,MDM2,0\n".repeat(2000) + "MDM2,007,0.5\n007,7,0.7\n".repeat(1000)).getBytes(UTF_8)))
                .isEqualTo(EDGES);
        assertRefused(
                "Bait,Prey,MIST\n" + "A,B,0.9\n".repeat(2000) + "A,C,0.1\n".repeat(2000), null, "--where 'MIST>=0.75'");
    }

    @Test
    void toyNamesAreNoHeader() throws IOException {
        assertThat(edges("gene1,gene2\ngene2,gene3\n".getBytes(UTF_8))).containsExactly("gene1 gene2", "gene2 gene3");
    }

    @Test
    void anUnfamiliarHeaderIsPointedOutAndCanBeDeclared() throws IOException {
        Path file = write(CLEAN.replace("source,target", "links,rechts").getBytes(UTF_8));
        NetworkReader.DEFAULT.read(file, notes::add).close();
        assertThat(notes.getLast()).contains("'links'", "--header yes");
        try (Network network = NetworkReader.DEFAULT
                .withLayout(new TableOptions(NetworkFormat.AUTO, Header.YES, List.of(), null))
                .read(file)) {
            assertThat(network.proteinCount()).isEqualTo(4);
        }
    }

    @Test
    void aCallerWhoTakesNoNotesStillGetsWarnings() throws IOException {
        Logger log = Logger.getLogger("trihop");
        log.setFilter(record -> !notes.add(record.getLevel() + " " + record.getMessage()));
        try {
            NetworkReader.DEFAULT.read(write("A,B\nB,1-Mar\n".getBytes(UTF_8))).close();
        } finally {
            log.setFilter(null);
        }
        assertThat(notes).singleElement().asString().contains("WARNING", "'1-Mar'");
    }

    @Test
    void saysWhatWasMergedSkippedAndLeftUnused() throws IOException {
        edges("A,B,2\nB,A,1\nB,C,1\nC,C,1\nC,NA,1\n".getBytes(UTF_8));
        assertThat(notes.getFirst())
                .endsWith(
                        "3 proteins, 2 edges; skipped 1 row with a missing protein; merged 1 repeated pair; dropped 1 self-loop");
        assertThat(notes.getLast()).contains("--weight 3");
    }

    @Test
    void readsWeightsByNameOrNumber() throws IOException {
        Path file = write("from;to;Confidence\nA;B;0,5\nB;A;0,75\n".getBytes(UTF_8));
        for (String column : List.of("confidence", "3")) {
            try (Network network = NetworkReader.DEFAULT.withWeight(column).read(file)) {
                assertThat(network.adjacency().toArrays().values).containsExactly(0.75f, 0.75f);
            }
        }
    }

    @Test
    void badInputNamesItsLineAndCause() throws IOException {
        assertRefused("A,B\nC\nD,E\n", null, "line 2: expected two proteins");
        assertRefused("A,B\nC,D,E\nD,E\n", null, "line 2: expected 2 columns");
        assertRefused("A,B,1\nB,C,\"1\nD,E,1\n", null, "line 2: a quote is opened");
        assertRefused("A,B\nB,\"C\"x\n", null, "line 2");
        assertRefused("A,B\nB,caf\u00e9\n", null, "line 2: 'caf\ufffd' is not UTF-8");
        assertRefused("A,B\nB," + "x".repeat(1001), null, "line 2: a name is longer");
        assertRefused("A,pp,B\nB,pp,C\n", null, "line 1: cannot tell which two");
        assertRefused("source,target\n", null, "no edges");
        assertRefused("Gene,UniProt,Partner,Partner UniProt\nA,P1,B,P2\n", null, "cannot tell which two");
        assertRefused("71\t10\t11\tA\tB\tPCA\tphysical\n", null, "cannot tell which two");
        assertRefused("A\tpp\tB\t900\n", null, "line 1: '900' would be a protein");
        assertRefused("A\tB\t1\nB\tC\t\"\nC\tD\t1\nD\tE\t\"\n", null, "line 2: a quote is opened");
        assertRefused("1 2\n2 3\n3 44 5\n5 6\n", null, "line 3: expected 2 columns");
        assertRefused("1000,1001.0\n1001,1002.0\n", null, "both '1001' and '1001.0'");

        assertRefused("0.5,1,2\n0.25,2,3\n", null, "cannot tell which two");
        assertRefused("Bait,BaitID,Hit,HitID\nA,1,B,2\n", null, "cannot tell which two");
        assertRefused("11\tA\t12\tB\n11\tA\t13\tC\n", null, "cannot tell which two");
        assertRefused(
                IntStream.range(10, 30)
                        .mapToObj(i -> i % 2 + " " + i + " " + 2 * i + "\n")
                        .collect(Collectors.joining()),
                null,
                "cannot tell which two");
        assertRefused("jobs,iptm,pdockq\nA_and_B,0.2,0.1\nA_and_C,0.8,0.5\n", null, "cannot tell which two");
        assertRefused("source,target,weight\nA,B,1\nB,C,-1\n", null, "line 3: 'weight' has -1");
        assertRefused("Bait,Prey,MiST score\nA,B,0.9\nA,C,0.01\n", null, "--where 'MiST score>=0.75'");
        assertRefused("PK\3\4", null, "zip file is damaged");
        assertRefused("", null, "no edges");
        assertRefused("A,B,1\nB,C,high\n", "3", "line 2: the weight 'high' is not a number");
        assertRefused("A,B,1\nB,C,-2\n", "3", "line 2: a weight must lie between");
        assertRefused("A;B;900\nB;C;1,200\n", "3", "line 2: the comma in '1,200'");
        assertRefused("A,B,1\n", "rank", "no column 'rank'");
        assertRefused("A,B,1\n", "2", "holds proteins");
    }

    @Test
    void aTruncatedArchiveIsRefused() throws IOException {
        byte[] whole = Samples.gzip(CLEAN.getBytes(UTF_8));
        assertThatThrownBy(() -> edges(Arrays.copyOf(whole, whole.length - 9))).hasMessageContaining("cut short");
    }

    private void assertRefused(String text, String weight, String message) throws IOException {
        Path file = write(text.getBytes(ISO_8859_1));
        assertThatThrownBy(() ->
                        NetworkReader.DEFAULT.withWeight(weight).read(file).close())
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll(file.toString(), message);
    }

    private List<String> edges(byte[] content) throws IOException {
        try (Network network = NetworkReader.DEFAULT.read(write(content), notes::add)) {
            PairTable table = PairTable.edgesOf(network);
            List<String> edges = new ArrayList<>();
            for (int row = 0; row < table.size(); row++) {
                edges.add(table.source(row) + " " + table.target(row));
            }
            return edges;
        }
    }

    private Path write(byte[] content) throws IOException {
        return Files.write(folder.resolve("edges.txt"), content);
    }
}
