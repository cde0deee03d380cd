package trihop.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The path A-B-C, and rows to be left out, in each format. */
final class Samples {
    private Samples() {}

    static final String BIOGRID = table(
            "#BioGRID Interaction ID|Entrez Gene Interactor A|Entrez Gene Interactor B|Official Symbol Interactor A|Official Symbol Interactor B"
                    + "|Experimental System|Experimental System Type|Organism ID Interactor A|Organism ID Interactor B|Score|Qualifications",
            "1|10|11|A|B|Two-hybrid|physical|9606|9606|0.9|\"stray",
            "2|11|12|B|C|PCA|physical|9606|9606|0.2|-",
            "3|10|13|A|X|Synthetic Lethality|genetic|9606|9606|-|-",
            "4|10|14|A|Y|Affinity Capture-RNA|physical|9606|9606|-|-");

    static final String MITAB = mitab(
                    "uniprotkb:A",
                    "uniprotkb:B|intact:EBI-2",
                    "0915",
                    "0326",
                    "false",
                    "author score:3|intact-miscore:0.9")
            + mitab("uniprotkb:B", "uniprotkb:\"C\"", "0407", "0327", "-", "0.2")
            + mitab("uniprotkb:A", "uniprotkb:N", "0915", "0326", "true", "-")
            + mitab("uniprotkb:A", "uniprotkb:G", "0208", "0326", "false", "-")
            + mitab("uniprotkb:A", "chebi:\"CHEBI:15422\"", "0915", "0328", "false", "-")
            + mitab("uniprotkb:A", "intact:EBI-9", "0915", "0681", "false", "-")
            + mitab("complex:x/y", "uniprotkb:A", "0914", "0326", "false", "-");

    static final String STRING = """
            protein1 protein2 experimental combined_score
            9606.A 9606.B 800 900
            9606.B 9606.A 800 900
            9606.A 9606.X 0 399
            9606.B 9606.C 50 400
            """;

    static final String STRING_WEB = table(
            "#node1|node2|node1_string_id|node2_string_id|combined_score",
            "A|B|9606.P1|9606.P2|0.9",
            "B|C|9606.P2|9606.P3|0.400",
            "A|X|9606.P1|9606.P4|0.15");

    static final String HIPPIE =
            table("A_HUMAN|10|B_HUMAN|11|0.9|experiments:a,b;pmids:1", "B_HUMAN|11||12|0.2|experiments:");

    static final String BIOPLEX = table(
            "GeneA|GeneB|UniprotA|UniprotB|SymbolA|SymbolB|pW|pNI|pInt",
            "10|11|P1|P2|A|B|0|0.1|0.9",
            "11|12|P2|UNKNOWN|B|C|0.7|0.1|0.2");

    static final String HINT =
            table("Uniprot_A|Uniprot_B|Gene_A|Gene_B|pmid:method:quality", "A|B||b|1:0018:HT", "B|C|b|c|2:0018:LC");

    static final String SIF = "B pp A C\nA pd X\n";

    static final String GRAPHML = """
            <?xml version="1.0"?>
            <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
              <key id="d0" for="node" attr.name="name"/><key id="d1" for="edge" attr.name="weight"/>
              <graph>
                <edge source="n0" target="n1"><data key="d1">0.9</data></edge>
                <edge source="n1" target="n2"><data key="d1">0.2</data></edge>
                <edge source="n0" target="n2"><data key="interaction">pd</data></edge>
                <node id="n0"><data key="d0">A</data></node>
                <node id="n1"><data key="d0"> B </data></node>
                <node id="n2"><data key="d0"><![CDATA[C]]></data></node>
              </graph>
            </graphml>
            """;

    static final String MTX =
            "%%MatrixMarket matrix coordinate real symmetric\n% a note\n4 4 3\n2 1 0.9\n3\t2 0.2\n3 1 0\n";

    static final String LIST = "source,target\nA,B\nB,C\n";

    static final String LABELLED = "gene_a,gene_b,score,label\nA,B,0.9,1\nA,X,0.95,0\nB,C,0.2,1\n";

    static final String SAINT = table(
            "Bait|Prey|PreyGene|AvgP|SaintScore|BFDR",
            "A|P2|B|0.9|0.9|0",
            "B|P3|C|0.2|0.2|0.05",
            "A|P4|X|0.1|0.1|0.06");

    static final String GENEMANIA = table(
            "Gene 1|Gene 2|Weight|Network group|Network",
            "A|B|0.9|Physical Interactions|s",
            "B|C|0.2|Physical Interactions|s",
            "A|X|0.1|Co-expression|t");

    static final String CYTOSCAPE =
            "SUID,interaction,name,weight\n71,pp,A (pp) B,0.9\n72,pp,B (pp) C,0.2\n73,pd,A (pd) X,1\n";

    static final String MATRIX = ",A,B,C\nA,0,0.9,0\nB,0.9,0,0.2\nC,0,0.2,0\n";

    static final String BAITS_BY_PREYS = "bait\tA\tC\nB\t0.9\t0.2\nA\t0\t0\n";

    static final String XGMML = """
            <?xml version="1.0"?>
            <graph label="net" xmlns="http://www.cs.rpi.edu/XGMML">
              <node id="7" label="A"/><node id="8" label="B"/><node id="9" label="C"/>
              <edge source="7" target="8"><att name="weight" value="0.9"/></edge>
              <edge source="8" target="9"><att name="weight" value="0.2"/></edge>
            </graph>
            """;

    static final String CX2 = """
            [{"CXVersion": "2.0"}, {"attributeDeclarations": [{"nodes": {"name": {"a": "n"}}}]},
             {"nodes": [{"id": 7, "v": {"n": "A"}}, {"id": 8, "v": {"n": "B"}}, {"id": 9, "v": {"n": "C"}}]},
             {"edges": [{"s": 7, "t": 8, "v": {"weight": 0.9}}, {"s": 8, "t": 9, "v": {"weight": 0.2}}]}]
            """;

    static final String GML = """
            graph [
              node [ id 7 label "A" ] node [ id 8 label "B" ] node [ id 9 label "C" graphics [ label "x" ] ]
              edge [ source 7 target 8 weight 9e-01 ]
              edge [ source 8 target 9 weight 0.2]
            ]
            """;

    static final String PAJEK = "*Vertices 3\n1 \"A\"\n2 \"B\"\n3 \"C\"\n*Edges\n1 2 0.9\n2 3 0.2\n";

    /** Each of these scores A-B 0.9 and B-C less. */
    static final List<String> SCORED = List.of(
            BIOGRID,
            MITAB,
            STRING,
            STRING_WEB,
            BIOPLEX,
            GRAPHML,
            LABELLED,
            SAINT,
            GENEMANIA,
            CYTOSCAPE,
            MATRIX,
            BAITS_BY_PREYS,
            XGMML,
            CX2,
            GML,
            PAJEK);

    static final List<String> ALL = Stream.concat(SCORED.stream(), Stream.of(HIPPIE, HINT, SIF, MTX, LIST))
            .toList();

    static String table(String... rows) {
        return String.join("\n", rows).replace('|', '\t') + "\n";
    }

    private static String mitab(String a, String b, String type, String molecule, String negative, String confidence) {
        String[] cells = new String[42];
        Arrays.fill(cells, "-");
        cells[0] = a;
        cells[1] = b;
        cells[4] = "uniprotkb:old(gene name synonym)|uniprotkb:\"g" + a.charAt(a.length() - 1) + "(1)\"(gene name)";
        cells[5] = "uniprotkb:other(gene name)";
        cells[9] = "taxid:9606(human)";
        cells[10] = b.contains("C") ? "taxid:10090(mouse)" : "taxid:-1|taxid:9606(\"Homo (sapiens)\")";
        cells[11] = "psi-mi:\"MI:" + type + "\"(a type)";
        cells[14] = confidence;
        cells[21] = "psi-mi:\"MI:" + molecule + "\"(a molecule)";
        cells[35] = negative;
        return String.join("\t", cells) + "\n";
    }

    static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    /** Names and contents in turn. */
    static byte[] zip(String... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (int i = 0; i < entries.length; i += 2) {
                out.putNextEntry(new ZipEntry(entries[i]));
                out.write(entries[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    /** A title, a gap, a header and then two edges: A to 7157, and A to the first of March. */
    static String[] workbookParts() {
        String sheet = "<worksheet><sheetData><row r='1'><c r='A1' t='inlineStr'><is><t>Table S1</t></is></c></row>"
                + "<row r='3'><c r='A3' t='inlineStr'><is><t>bait</t></is></c><c r='B3' t='inlineStr'><is><t>prey</t></is></c></row>"
                + "<row r='4'><c r='A4' t='s'><v>0</v></c><c r='B4'><v>7157</v></c></row>"
                + "<row r='5'><c r='A5' t='s'><v>0</v></c><c r='B5' s='1'><v>44256</v></c></row></sheetData></worksheet>";
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        return new String[] {
            "[Content_Types].xml",
            "<Types><Override PartName='/xl/workbook.xml' ContentType='" + type + "sheet.main+xml'/>"
                    + "<Override PartName='/xl/sharedStrings.xml' ContentType='" + type + "sharedStrings+xml'/>"
                    + "<Override PartName='/xl/styles.xml' ContentType='" + type + "styles+xml'/></Types>",
            "xl/workbook.xml",
            "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets><sheet name='a' sheetId='1' r:id='r1'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='r1' Target='worksheets/sheet1.xml'/></Relationships>",
            "xl/sharedStrings.xml",
            "<sst><si><t>A</t></si></sst>",
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='16'/></cellXfs></styleSheet>",
            "xl/worksheets/sheet1.xml",
            sheet
        };
    }
}
