package trihop.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static trihop.io.Samples.ALL;
import static trihop.io.Samples.BIOGRID;
import static trihop.io.Samples.BIOPLEX;
import static trihop.io.Samples.GRAPHML;
import static trihop.io.Samples.HINT;
import static trihop.io.Samples.HIPPIE;
import static trihop.io.Samples.LIST;
import static trihop.io.Samples.MITAB;
import static trihop.io.Samples.MTX;
import static trihop.io.Samples.SIF;
import static trihop.io.Samples.STRING;
import static trihop.io.Samples.STRING_WEB;
import static trihop.io.Samples.gzip;
import static trihop.io.Samples.table;
import static trihop.io.Samples.workbookParts;
import static trihop.io.Samples.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.RefusedException;
import trihop.engine.network.Fingerprint;
import trihop.engine.network.Network;
import trihop.engine.select.PairTable;
import trihop.engine.sweep.Workers;
import trihop.io.pairs.NetworkFormat;
import trihop.io.pairs.RowFilter;
import trihop.io.pairs.TableOptions;
import trihop.io.table.Header;
import trihop.io.write.Columns;
import trihop.io.write.Format;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

class FormatsTest {
    private static final List<String> PATH = List.of("A B", "B C");
    private static final NetworkReader READER = NetworkReader.DEFAULT;

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    static List<String> paths() {
        return Stream.concat(Samples.SCORED.stream(), Stream.of(HINT, SIF, LIST))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("paths")
    void eachFormatGivesThePhysicalNetworkHoweverItIsPacked(String text) throws IOException {
        assertThat(edges(READER, text)).isEqualTo(PATH);
        assertThat(edges(READER, "\ufeff" + text.replace("\n", "\r\n"))).isEqualTo(PATH);
        assertThat(edges(READER, gzip(text.getBytes(UTF_8)))).isEqualTo(PATH);
        assertThat(edges(READER, zip("README.txt", "x", "__MACOSX/._a", "x", "data/a.txt", text)))
                .isEqualTo(PATH);
    }

    @Test
    void aDatabaseSavedAgainKeepsItsFilters() throws IOException {
        assertThat(edges(READER, "From BioGRID\n\n" + BIOGRID.replace("\"", "").replace('\t', ',')))
                .isEqualTo(PATH);
        assertThat(edges(READER, STRING.replace(' ', ';'))).isEqualTo(PATH);
        assertThat(edges(READER, STRING + "\n# a note\n" + STRING.replace("\n", " \r\n")))
                .isEqualTo(PATH);
        assertThat(edges(READER, "source\tinteraction\ttarget\nA\tpp\tB\nB\tpp\tC\nA\tpd\tX\n"))
                .isEqualTo(PATH);
    }

    @Test
    void aDatabaseThatWentThroughADataFrameKeepsItsFilters() throws IOException {
        assertThat(edges(READER, Samples.MITAB.replaceAll("(?m)^(?=.)", "3\t"))).isEqualTo(PATH);
        assertThat(edges(READER, "0\t1\t2\t3\t4\t5\n" + Samples.HIPPIE)).isEqualTo(edges(READER, Samples.HIPPIE));
        for (String text : List.of(Samples.BIOGRID, Samples.STRING_WEB)) {
            List<String> lines = text.lines().toList();
            Table table = new Table().text(lines.getFirst().split("\t", -1));
            lines.stream().skip(1).forEach(line -> table.add((Object[]) line.split("\t", -1)));
            Path file = folder.resolve("frame.arrow");
            try (TableOutput output = new TableOutput(file, Format.ARROW)) {
                output.write(table);
            }
            assertThat(edges(READER, Files.readAllBytes(file))).isEqualTo(PATH);
        }
    }

    @Test
    void aKeysDefaultStandsForMissingData() throws IOException {
        String text = Samples.GRAPHML
                .replace("<data key=\"d1\">0.2</data>", "")
                .replace("\"weight\"/>", "\"weight\"><default>0.7</default></key>");
        assertThat(edges(atLeast(0.6), text)).isEqualTo(PATH);
        assertThat(edges(atLeast(0.8), text)).contains("A B").doesNotContain("B C");
    }

    @Test
    void rowsLeftOutAreCountedAndCanBeKept() throws IOException {
        edges(READER, MITAB);
        assertThat(notes.getFirst())
                .contains(
                        "left out 5 rows (1 genetic, 1 negative, 1 protein-DNA, 1 with a non-protein, 1 with a complex)");
        NetworkReader all = READER.withFilter(RowFilter.KEEP_ALL);
        assertThat(edges(all, MITAB))
                .contains("A CHEBI:15422", "A complex:x/y", "A N")
                .hasSize(7);
        assertThat(edges(all, BIOGRID)).containsExactly("A B", "A X", "A Y", "B C");
        assertThat(edges(all, STRING)).containsExactly("A B", "A X", "B C");
    }

    @Test
    void scoresFilterAndWeigh() throws IOException {
        for (String text : Samples.SCORED) {
            assertThat(edges(atLeast(0.9), text)).contains("A B").doesNotContain("B C");
            try (Network network = atLeast(0.9).withWeight("score").read(write(text.getBytes(UTF_8)))) {
                assertThat(network.adjacency().toArrays().values).containsExactly(0.9f, 0.9f);
            }
        }
        assertThat(edges(atLeast(401), STRING)).containsExactly("A B");
        assertThat(edges(atLeast(150), STRING_WEB)).hasSize(3);
        assertRefused(atLeast(1), LIST, "--min-score does not apply");
        assertRefused(
                atLeast(950),
                STRING,
                "no edges in it; STRING format, named by protein; left out 4 rows (4 scoring below 0.95)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "method=y2h | A B,C D",
                "Method=Y2H,PCA | A B,B C,C D",
                "method!=PCA | A B,C D,D E",
                "p<=0.01 | A B,B C",
                "p<0.01 | A B",
                "4>=0.01 | B C,C D",
                "method=Y2H&p>0.001 | C D"
            })
    void conditionsChooseRows(String conditions, String kept) throws IOException {
        RowFilter filter = RowFilter.PHYSICAL;
        for (String condition : conditions.split("&", -1)) {
            filter = filter.where(condition);
        }
        String text = "source;target;method;p\nA;B;Y2H;1e-3\nB;C;PCA;0,01\nC;D;MS|Y2H;0.5\nD;E;MS;NA\n";
        assertThat(String.join(",", edges(READER.withFilter(filter), text))).isEqualTo(kept);
    }

    @Test
    void aConditionOverrulesOnlyTheDefaultOnItsOwnColumn() throws IOException {
        assertThat(edges(where("BFDR<=0.1"), Samples.SAINT)).containsExactly("A B", "A X", "B C");
        assertThat(edges(where("Bait=A"), Samples.SAINT)).containsExactly("A B");
        assertThat(edges(where("label=0"), Samples.LABELLED)).containsExactly("A X");
        assertThat(edges(where("Experimental System!=PCA"), BIOGRID)).containsExactly("A B");
        assertThat(edges(where("experimental>=100"), STRING)).containsExactly("A B");
    }

    @Test
    void aConditionThatCannotHoldIsNamed() throws IOException {
        assertRefused(where("method=Y2H"), LIST, "--where method does not apply");
        assertRefused(where("source=Q"), LIST, "no row has 'Q' in column 'source', which holds 'A', 'B'");
        edges(where("source=A,Q"), LIST);
        assertThat(notes.getLast()).startsWith("warning: ").contains("no row has 'Q'");
        assertThatThrownBy(() -> where("score>high")).hasMessageContaining("compares with a number");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",A,B,C\nA,False,True,False\nB,True,False,True\nC,False,True,False\n",
                "A B C\nA 0 1 0\nB 1 0 1\nC 0 1 0\n",
                ",V1,V2,V3\nA,0,1,0\nB,1,0,1\nC,0,1,0\n",
                "<gexf><graph><nodes><node id='0' label='A'/><node id='1' label='B'/><node id='2' label='C'/></nodes><edges><edge source='0' target='1'/><edge source='1' target='2'/></edges></graph></gexf>"
            })
    void otherFormsOfMatrixAndGraphGiveThePath(String text) throws IOException {
        assertThat(edges(READER, text)).isEqualTo(PATH);
    }

    @Test
    void aMatrixKeepsNamesThatLookLikeHeaderWordsOrThatRHasChanged() throws IOException {
        assertThat(edges(READER, ",SRC,HLA.A,Q,R\nHLA-A,1,0,0,0\nB,0,1,1,1\n"))
                .containsExactly("B HLA-A", "B Q", "B R", "HLA-A SRC");
        assertThat(edges(READER, ",A,B,C,D\n0,0,1,0,0\n1,1,0,0,0\n2,0,0,0,1\n3,0,0,1,0\n"))
                .containsExactly("A B", "C D");
        assertThat(edges(READER, "7 9 8\n7 0 1 0\n9 1 0 1\n8 0 1 0\n")).containsExactly("7 9", "8 9");
    }

    @Test
    void aMatrixOfValuesNeedsACutOff() throws IOException {
        String correlations = ",A,B,C\nA,1,0.9,-0.3\nB,0.9,1,0.6\nC,-0.3,0.6,1\n";
        assertRefused(READER, correlations, "add --min-score X");
        assertThat(edges(atLeast(0.5), correlations)).isEqualTo(PATH);
        assertRefused(READER, Samples.MATRIX + "Total,1,2,1\n", "line 5: this matrix has a row or a column of totals");
        assertRefused(READER, ",A,B,C,note\nA,0,1,0,x\nB,1,0,1,y\nC,0,1,0,z\n", "cannot tell which two");
        assertRefused(READER, "gene,F1,F2,F3,F4\nA,0,1,5,0\nB,0,0,2,3\n", "trihop correlate");
    }

    @Test
    void namesComeFromTheChosenKind() throws IOException {
        for (String text : List.of(BIOGRID, HIPPIE, BIOPLEX)) {
            assertThat(edges(named("entrez"), text)).containsExactly("10 11", "11 12");
        }
        assertThat(edges(READER, HIPPIE)).containsExactly("12 B_HUMAN", "A_HUMAN B_HUMAN");
        assertThat(edges(named("uniprot"), BIOPLEX)).containsExactly("P1 P2");
        assertThat(edges(named("symbol"), HINT)).containsExactly("b c");
        assertThat(edges(named("symbol"), MITAB)).containsExactly("gA(1) other", "gB(1) other@10090");
        assertThat(edges(named("string"), STRING)).containsExactly("9606.A 9606.B", "9606.B 9606.C");
        assertThat(edges(named("id"), GRAPHML)).containsExactly("n0 n1", "n1 n2");
        assertRefused(named("refseq"), BIOGRID, "--id takes symbol, entrez");
        assertRefused(named("symbol"), LIST, "--id does not apply");
    }

    @Test
    void hippiesTotalsAreNoEdge() throws IOException {
        for (String totals : List.of("Total|21||23|0.9|", "|21||23|1.1|")) {
            assertRefused(READER, HIPPIE + table(totals), "line 3: this looks like a row of totals");
        }
        assertThat(edges(named("entrez"), HIPPIE + table("TP53|7157|MDM2|4193|0.6")))
                .contains("4193 7157");
    }

    @Test
    void speciesStayApart() throws IOException {
        String mixed = BIOGRID + table("5|12|99|C|A|PCA|physical|9606|559292|-|-");
        assertThat(edges(READER, mixed)).containsExactly("A B", "A@559292 C", "B C");
        NetworkReader human = READER.withFilter(new RowFilter(false, Set.of("9606"), OptionalDouble.empty()));
        assertThat(edges(human, mixed)).isEqualTo(PATH);
        assertThat(edges(human, MITAB)).containsExactly("A B");
        for (String lineEnd : List.of("\n", "\r")) {
            String twoTaxa = (STRING + "10090.A 10090.D 0 900\n").replace("\n", lineEnd);
            assertThat(edges(human, twoTaxa)).isEqualTo(PATH);
            assertRefused(READER, twoTaxa, "line 6: 'A' names proteins of two taxa");
        }
    }

    @Test
    void proteinsWithoutEdgesAreKept() throws IOException {
        assertThat(edges(READER, MTX)).containsExactly("1 2", "2 3", "4 4");
        assertThat(edges(READER, "A\tpp\tB c\nD e\n")).containsExactly("A B c", "D e D e");
    }

    @Test
    void aWorkbookShowsItsDatesAndTheyArePointedOut() throws IOException {
        assertThat(edges(READER, zip(workbookParts()))).containsExactly("1-Mar A", "7157 A");
        assertThat(notes.getFirst()).contains("line 3 is the header");
        assertThat(notes.getLast()).endsWith("turned into dates: '1-Mar'");
        edges(READER, "Tp53,TP53\nSep-02,MARCH1\n#N/A,TP53\n");
        assertThat(String.join("\n", notes))
                .contains("1 row with a missing protein", "only in case", "'TP53', 'Tp53'", "dates: 'Sep-02'");
    }

    @Test
    void anEntityIsNeverExpanded() throws IOException {
        Path secret = Files.writeString(folder.resolve("other.txt"), "hidden");
        String text = GRAPHML.replace(
                        "<graphml ", "<!DOCTYPE graphml [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><graphml ")
                .replace(">A<", ">&e;<");
        assertRefused(READER, text, "line 8");
    }

    @Test
    void brokenFilesNameTheirLine() {
        assertRefused(READER, MTX.replace("4 4 3", "4 4 9"), "cut short");
        assertRefused(READER, MTX.replace("4 4 3", "4 5 3"), "line 3: the matrix is not square");
        assertRefused(READER, MTX.replace("4 4 3", "99999999 99999999 3"), "line 3: the number of rows");
        assertRefused(READER, BIOGRID + "5\t10\t11\tA\n", "line 6: expected BioGRID's 11 columns");
        assertRefused(
                READER,
                STRING + "9606.A 9606.B 0 900\n".repeat(50_000) + "9606.A 900\n",
                "line 50006: expected STRING's 4");
        assertRefused(READER, "A pp B 0.5\n", "would be a protein in SIF");
        assertRefused(READER, GRAPHML.replace("target=\"n1\"", "target=\"n7\""), "line 5: there is no node 'n7'");
    }

    @Test
    void limitsAreRefusedEarly() throws IOException {
        assertThatThrownBy(() -> edges(READER, zip("a.txt", LIST, "b.txt", LIST)))
                .hasMessageContaining("2 data files");
        String flood = LIST + ("#" + "x".repeat(1 << 16) + "\n").repeat(1100);
        assertThatThrownBy(() -> edges(READER, gzip(flood.getBytes(UTF_8)))).hasMessageContaining("times its size");
        assertThatThrownBy(() -> edges(READER, zip("a.txt", flood))).hasMessageContaining("times its size");
        assertRefused(READER, LIST + ("x".repeat(1 << 19) + ",").repeat(40), "line 4: the line is longer");
    }

    /** With CR line ends, the same text goes through the general reader. */
    @Test
    void aStringDownloadScannedByThreadsEqualsTheSameTableParsed() throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("protein1 protein2 combined_score\n");
        for (int row = 0; row < 90_000; row++) {
            for (int end = 0; end < 2; end++) {
                int protein = random.nextInt(30_000);
                text.append("1.")
                        .append("P".repeat(1 + protein % 23))
                        .append(protein)
                        .append(' ');
            }
            text.append(150 + random.nextInt(851)).append('\n');
        }
        List<String> hashes = new ArrayList<>();
        for (String form : List.of(text.toString().strip(), text.toString().replace('\n', '\r'))) {
            try (Network network =
                    READER.withWeight("score").read(List.of(write(form.getBytes(UTF_8))), Workers.of(3), notes::add)) {
                hashes.add(Fingerprint.of(network));
            }
        }
        assertThat(hashes.get(0)).isEqualTo(hashes.get(1));
        assertThat(notes.get(0)).isEqualTo(notes.get(1));
    }

    @Test
    void everyMutationGivesANetworkOrOneLine() throws IOException {
        List<byte[]> files = new ArrayList<>(List.of(
                gzip(STRING.getBytes(UTF_8)),
                zip("a", BIOGRID),
                zip(workbookParts()),
                arrow("a.arrow"),
                arrow("a.arrows")));
        ALL.forEach(text -> files.add(text.getBytes(UTF_8)));
        Random random = new Random(1);
        int trials = Integer.getInteger("trihop.mutations", 100);
        for (byte[] file : files) {
            for (int trial = 0; trial < trials; trial++) {
                assertNetworkOrOneLine(mutated(file, random), random);
            }
        }
        for (int trial = 0; trial < trials; trial++) {
            String[] parts = workbookParts();
            int part = 1 + 2 * random.nextInt(parts.length / 2);
            parts[part] = new String(mutated(parts[part].getBytes(UTF_8), random), ISO_8859_1);
            assertNetworkOrOneLine(zip(parts), random);
        }
    }

    private static byte[] mutated(byte[] file, Random random) {
        byte[] alphabet = ",;\t \"\n\r#-09A|:(<>&%\0\u00ff".getBytes(ISO_8859_1);
        byte[] bytes = file.clone();
        for (int change = random.nextInt(4); change > 0; change--) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? alphabet[random.nextInt(alphabet.length)] : (byte) random.nextInt();
        }
        return random.nextInt(3) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    private void assertNetworkOrOneLine(byte[] bytes, Random random) throws IOException {
        List<NetworkFormat> formats = List.of(NetworkFormat.values());
        NetworkFormat forced = formats.get(random.nextInt(formats.size()));
        NetworkReader reader = switch (random.nextInt(6)) {
            case 0 -> atLeast(0.5).withWeight("score");
            case 1 -> READER.withLayout(new TableOptions(forced, Header.AUTO, List.of(), null));
            default -> READER;
        };
        try {
            assertThat(edges(reader, bytes)).doesNotContain("");
        } catch (RefusedException e) {
            assertThat(e.getMessage()).contains("network.txt").hasLineCount(1);
        }
    }

    private byte[] arrow(String name) throws IOException {
        try (Network network = READER.read(write(LIST.getBytes(UTF_8)));
                TableOutput output = new TableOutput(folder.resolve(name), Format.ARROW)) {
            output.write(
                    PairTable.edgesOf(network), new Columns(List.of(), List.of(), Columns.Mark.NONE), Workers.of(1));
        }
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        assertThat(edges(READER, bytes)).isEqualTo(PATH);
        return bytes;
    }

    private static NetworkReader atLeast(double score) {
        return READER.withFilter(new RowFilter(false, Set.of(), OptionalDouble.of(score)));
    }

    private static NetworkReader where(String condition) {
        return READER.withFilter(RowFilter.PHYSICAL.where(condition));
    }

    private static NetworkReader named(String id) {
        return READER.withLayout(new TableOptions(NetworkFormat.AUTO, Header.AUTO, List.of(), id));
    }

    private void assertRefused(NetworkReader reader, String text, String message) {
        assertThatThrownBy(() -> edges(reader, text))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(message);
    }

    private List<String> edges(NetworkReader reader, String text) throws IOException {
        return edges(reader, text.getBytes(UTF_8));
    }

    /** A protein without an edge is listed as a self-loop. */
    private List<String> edges(NetworkReader reader, byte[] content) throws IOException {
        notes.clear();
        try (Network network = reader.read(write(content), notes::add)) {
            PairTable table = PairTable.edgesOf(network);
            return IntStream.range(0, table.size())
                    .mapToObj(row -> table.source(row) + " " + table.target(row))
                    .sorted()
                    .toList();
        }
    }

    private Path write(byte[] content) throws IOException {
        return Files.write(folder.resolve("network.txt"), content);
    }
}
