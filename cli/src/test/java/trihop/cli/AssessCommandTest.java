package trihop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssessCommandTest {
    /** root ← a ← c (is_a), root ← b (is_a), and c part_of b. */
    private static final String OBO = """
            format-version: 1.2

            [Term]
            id: GO:root
            namespace: biological_process

            [Term]
            id: GO:a
            namespace: biological_process
            is_a: GO:root ! the root

            [Term]
            id: GO:b
            alt_id: GO:old
            namespace: biological_process
            is_a: GO:root {source="x"}
            relationship: regulates GO:a

            [Term]
            id: GO:c
            namespace: biological_process
            is_a: GO:a
            relationship: part_of GO:b ! b

            [Term]
            id: GO:gone
            is_obsolete: true

            [Typedef]
            id: part_of
            is_a: GO:c
            """;

    @TempDir
    Path folder;

    /**
     * The S-values are c: {c 1, a 0.8, b 0.6, root 0.64}, a: {a 1, root 0.8} and b: {b 1, root 0.8}. So sim(c, a) = 3.24/4.84,
     * sim(c, b) = 3.04/4.84 and sim(a, b) = 1.6/3.6.
     */
    @Test
    void goSimilarityIsThatWorkedByHand() throws IOException {
        String gaf = "!gaf-version: 2.0\n" + row("X", "", "c", "IDA") + row("X", "NOT", "a", "IDA")
                + row("X", "", "a", "IPI")
                + row("Y", "", "a", "IEA") + row("Y", "", "old", "IMP") + row("Y", "", "b", "IMP")
                + row("Z", "", "b", "IDA") + row("Z", "", "gone", "IDA") + row("W", "", "root", "ND");
        Map<String, double[]> figures =
                assess("orfX,y\norfX,Z\nZ,W\n", "orfX,y\ny,Z\n", "--go", file(OBO), "--annotations", file(gaf));
        double xy = (3.24 / 4.84 + 3.24 / 4.84 + 3.04 / 4.84) / 3;
        double xz = 3.04 / 4.84;
        assertThat(figures.get("edges before go_process"))
                .containsExactly(new double[] {(xy + xz) / 2, (xy - xz) / 2, 2}, within(1e-12));
        assertThat(figures.get("edges added go_process")[0]).isCloseTo((1.6 / 3.6 + 1 + 1) / 3, within(1e-12));
        assertThat(figures.get("edges removed go_process")[0]).isCloseTo(xz, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\tB\tC\nC\tD\tQ\n",
                "a, b, c\r\n\r\nc;d;q\r\n",
                "A B C\nC D\n",
                "A(1)|B(2)|C(0)\nC(1)|D(1)\n",
                "complex,gene\nx,A\n,B\n,C\ny,C\n,D\n",
                "gene,complex\nA,x\nB,x\nC,x;y\nD,y\n",
                "name,components\nx,A_B_C\ny,C/D\n",
                "id;subunits\n1;A,(B,C)\n2;C,D\n",
                "name,cluster,shared name\nA,1,A\nB,1,B\nC,1,C\nC,2,C\nD,2,D\n",
                "complex,subunit1,subunit2,subunit3\nx,A,B,C\ny,C,D,\n",
                "Complex,Subunits,,\nx,A,B,C\ny,C,D,\n",
                "protein,complex\nA,x\nB,x\nC,x\nC,y\nD,y\n",
                "D\tna\tA\tB\tC\nE\tcomplex A\tC\tD\n"
            })
    void theOtherMeasuresAreThoseWorkedByHand(String complexes) throws IOException {
        String network = "A,B\nB,D\nC,D\nD,E\n";
        Path screen = file("B,A\nA,E\nA,Q\n");
        Map<String, double[]> figures = assess(
                network,
                network + "A,F\n",
                "--complexes",
                file(complexes),
                "--essential",
                file("a\nB\nc\n"),
                "--expression",
                file("id,gene,t1,t2,t3,t4\ng1,A;Z,1,2,3,\ng2,B,1,3,2,9\ng3,D,3,1,2,-5\ng4,C,7,7,7,7\n"),
                "--known",
                screen);
        assertThat(figures.get("edges before in_complex")[0]).isEqualTo(0.5);
        assertThat(figures.get("edges before between_complexes")[0]).isEqualTo(0.25);
        assertThat(figures.get("edges after co_essential")[0]).isEqualTo(0.4);
        assertThat(figures.get("edges before co_expression"))
                .containsExactly(new double[] {(0.5 - 1) / 2, 0.75, 2}, within(1e-12));
        assertThat(figures.get("edges before in:"
                        + screen.getFileName().toString().replace(".txt", ""))[0])
                .isEqualTo(0.25);
        assertThat(figures.get("degrees 1 essential_before")[0]).isEqualTo(2.0 / 3);
    }

    @Test
    void predictionsAreRankedByScoreWhateverTheirOrder() throws IOException {
        String star = IntStream.range(0, 101).mapToObj(i -> "hub,p" + i + "\n").collect(Collectors.joining());
        String list = IntStream.range(0, 100)
                .mapToObj(i -> "p100,p" + i + "," + i + "\n")
                .collect(Collectors.joining());
        String best =
                IntStream.range(60, 100).mapToObj(i -> "p100,p" + i + "\n").collect(Collectors.joining());
        Map<String, double[]> figures = assess(
                star, "source,target,score\n" + list, "--known", Files.writeString(folder.resolve("y2h.csv"), best));
        assertThat(figures.get("edges after size")[0]).isEqualTo(201);
        assertThat(figures.get("ranks 1-50 in:y2h")[0]).isEqualTo(0.8);
        assertThat(figures.get("ranks 51-100 in:y2h")[0]).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\nB\n",
                "gene,non_essential\nA,0\nB,0\nC,1\nD,1\n",
                "gene,viable\nA,no\nB,no\nC,yes\nD,yes\n",
                "gene,essential\nA,yes\nB,yes\nC,no\nD,no\n",
                "A\tE\nB\tE\nC\tNE\nD\tNE\n"
            })
    void aColumnMayTellWhichAreEssentialAndAfterMayUseSynonyms(String essential) throws IOException {
        Path gaf = file(row("A", "", "a", "IDA") + row("B", "", "a", "IDA"));
        Map<String, double[]> figures =
                assess("A,B\nB,C\nC,D\nD,F\n", "a,orfB\nb,c\n", "--essential", file(essential), "--annotations", gaf);
        assertThat(figures.get("edges before co_essential")[0]).isEqualTo(0.75);
        assertThat(figures.get("edges kept size")[0]).isEqualTo(2);
    }

    @Test
    void badSourcesAreNamed() throws IOException {
        Path network = file("A,B\nB,C\n");
        Path gaf = file(row("A", "", "a", "IDA"));
        Map.<List<Object>, String>of(
                        List.of(), "give a source",
                        List.of("--complexes", file("X Y\n")), "covers none",
                        List.of("--complexes", file("A\nB\n")), "each complex on one line",
                        List.of("--expression", file("X,1,2\nY,2,1\n")), "covers none",
                        List.of("--go", file(OBO)), "needs --annotations",
                        List.of("--go", gaf, "--annotations", gaf), "no [Term]",
                        List.of("--go", file("[Term]\nid: x\n"), "--annotations", gaf), "none of the terms",
                        List.of("--go", file(OBO), "--annotations", file(OBO)), "line 1: this is no row of a GAF")
                .forEach((options, message) -> {
                    Run run = Run.trihop(Stream.concat(Stream.of("assess", network, network), options.stream())
                            .toArray());
                    assertThat(run.exitCode()).isEqualTo(2);
                    assertThat(run.err()).contains(message);
                });
    }

    @Test
    void kroganRebuiltGivesThePublishedTable() throws IOException {
        Path before = Shared.file("data/networks/krogan-orf.tsv");
        Path after = folder.resolve("rebuilt.tsv");
        Run.trihop("reconstruct", before, "--weight", 3, "-o", after);
        Path yeast = Shared.file("data/yeast");
        Run run = Run.table(
                folder,
                "assess",
                before,
                after,
                "--go",
                yeast.resolve("gene_ontology.1_2.obo.gz"),
                "--annotations",
                yeast.resolve("gene_association.sgd.gz"),
                "--expression",
                yeast.resolve("gasch2000_expression.tsv.gz"),
                "--essential",
                yeast.resolve("essential_deletion_project.txt"),
                "--complexes",
                yeast.resolve("mips_complexes.txt"),
                "--known",
                yeast.resolve("biogrid_yeast_physical.tsv.gz"));
        Map<String, double[]> figures = figures(run);
        Map.of(
                        "before", new double[] {7123, 0.198, 0.648, 0.180, 0.072},
                        "after", new double[] {7123, 0.205, 0.680, 0.252, 0.062},
                        "kept", new double[] {4254, 0.232, 0.697, 0.291, 0.045},
                        "added", new double[] {2869, 0.164, 0.656, 0.194, 0.089},
                        "removed", new double[] {2869, 0.146, 0.575, 0.015, 0.113})
                .forEach((group, expected) -> assertThat(
                                Stream.of("size", "co_expression", "co_essential", "in_complex", "between_complexes")
                                        .mapToDouble(measure -> figures.get("edges " + group + " " + measure)[0])
                                        .toArray())
                        .containsExactly(expected, within(0.002)));
        assertThat(figures.get("clusters before fowlkes_mallows")[0]).isCloseTo(0.558, within(0.01));
        assertThat(figures.get("clusters after fowlkes_mallows")[0]).isCloseTo(0.582, within(0.01));
        for (String branch : List.of("process", "function", "component")) {
            assertThat(Stream.of("random", "removed", "added", "kept")
                            .map(group -> figures.get("edges " + group + " go_" + branch)[0]))
                    .isSorted();
        }
        assertThat(run.err()).contains("biogrid_yeast_physical is not independent");
    }

    private static String row(String gene, String qualifier, String term, String evidence) {
        return String.join(
                "\t",
                "DB",
                "id" + gene,
                gene,
                qualifier,
                "GO:" + term,
                "ref",
                evidence,
                "",
                "P",
                "",
                "orf" + gene + "|W",
                "gene\n");
    }

    private Map<String, double[]> assess(String before, String after, Object... options) throws IOException {
        return figures(Run.table(
                folder,
                Stream.concat(Stream.of("assess", file(before), file(after)), Stream.of(options))
                        .toArray()));
    }

    private static Map<String, double[]> figures(Run run) {
        return run.rows().stream()
                .collect(Collectors.toMap(
                        row -> row[0] + " " + row[1] + " " + row[2],
                        row -> Stream.of(row)
                                .skip(3)
                                .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                                .toArray()));
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "source", ".txt"), text);
    }
}
