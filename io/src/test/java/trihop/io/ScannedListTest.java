package trihop.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trihop.engine.RefusedException;
import trihop.engine.network.Fingerprint;
import trihop.engine.network.PairList;
import trihop.engine.sweep.Workers;
import trihop.io.pairs.PairFile;
import trihop.io.pairs.PairRows;
import trihop.io.pairs.RowFilter;
import trihop.io.pairs.TableOptions;

/** A large list of two columns is scanned as bytes. Inside a zip file it is not, and the two must agree in everything. */
class ScannedListTest {
    /** A comma stands for the file's separator. */
    private static final List<String> ODD_LINES = List.of(
            "",
            "  ",
            "# a comment",
            "#P1,P2",
            "source,target",
            "bait,prey",
            "ID3,P7",
            "P7,source",
            "NA,P3",
            "Q1,-",
            "P1,",
            ",P2",
            "P1",
            "P1,P2,P3",
            "P1,P2,",
            " P1 ,P9",
            "P 1,P2",
            "\"P1\",\"P,2\"",
            "\"P1,P2",
            "P\"1,P2",
            "\"\",P2",
            "\"A\"\"B\",P2",
            "P1,P2\rP3,P4",
            "P1,Pé",
            "'=P1,P2",
            "P1,P1",
            "P1,#",
            "p5,p6",
            "12,12.0",
            "P1,P\u00012",
            "P1," + "X".repeat(1001),
            "P1," + "X".repeat(70_000),
            "\ufeffP1,P2",
            "P1\tP2");

    @TempDir
    Path folder;

    @Test
    void aCleanListIsScannedToItsEnd() throws IOException {
        Path path = Files.writeString(folder.resolve("a.csv"), "source,target\r\n" + "\"P1\",P2\r\n".repeat(30_000));
        try (PairFile file = PairFile.open(path, TableOptions.AUTO, null)) {
            PairRows rows = file.edges(RowFilter.PHYSICAL);
            int scanned = 0;
            for (int count; (count = rows.nextMany(new int[PairRows.MANY_ENDS])) > 0; ) {
                scanned += count;
            }
            assertThat(scanned).isEqualTo(30_000);
            assertThat(rows.next()).isFalse();
        }
    }

    @Test
    void oddLinesMeanTheSameAsToTheTokenizer() throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 2 * ODD_LINES.size(); trial++) {
            String format = trial % 5 == 0 ? "\"P%d\",\"P%d\"" : "P%d,P%d";
            List<String> lines = new ArrayList<>();
            while (lines.size() < 9000) {
                lines.add(format.formatted(random.nextInt(900), random.nextInt(900)));
            }
            String odd = ODD_LINES.get(trial / 2);
            lines.add(100 + random.nextInt(8900), odd);
            lines.add(100 + random.nextInt(8900), ODD_LINES.get(random.nextInt(10)));
            lines.addAll(
                    0,
                    List.of(List.<String>of(), List.of("source,target"), List.of("# one\r# two", "", "from,to"))
                            .get(trial % 3));
            String text = String.join(random.nextBoolean() ? "\n" : "\r\n", lines)
                    .replace(',', ",\t ;".charAt(random.nextInt(4)));
            byte[] bytes = (text + "\n".repeat(random.nextInt(3)))
                    .getBytes(trial % 11 == 0 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);

            Path path = Files.write(folder.resolve("list"), bytes);
            List<String> scanned = outcome(path);
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
                zip.putNextEntry(new ZipEntry("list.txt"));
                zip.write(bytes);
            }
            assertThat(scanned).as("trial %d: %.20s", trial, odd).isEqualTo(outcome(path));
        }
    }

    /** As a network, and as pairs of that network. */
    private static List<String> outcome(Path path) {
        List<String> told = new ArrayList<>();
        try (LabelledNetwork loaded =
                NetworkReader.DEFAULT.load(List.of(path), NameHints.NONE, Workers.of(3), told::add)) {
            told.add(Fingerprint.of(loaded.network()));
            PairList pairs = new ListReader(loaded.labels(), RowFilter.PHYSICAL, told::add).pairs(path);
            told.add(String.valueOf(IntStream.range(0, pairs.size())
                    .map(pair -> 1000 * pairs.source(pair) + pairs.target(pair))
                    .boxed()
                    .toList()
                    .hashCode()));
        } catch (RefusedException e) {
            told.add(e.getMessage());
        }
        return told;
    }
}
