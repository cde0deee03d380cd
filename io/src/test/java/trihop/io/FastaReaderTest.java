package trihop.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.Sequences;

class FastaReaderTest {
    private static final String RUN = "ACDEFGHIKLMNPQRSTVWY";

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P12345",
                "sp|P12345|X_HUMAN Some protein OS=Homo sapiens GN=OTHER",
                "sp|P12345-2|X_HUMAN",
                "tr|Q99999|Y_HUMAN a \"quoted\" name GN=P12345 PE=1",
                "ENSP01.2 pep gene:P12345.7"
            })
    void aHeaderNamesItsProteinByWordAccessionOrGene(String header) throws IOException {
        assertThat(related(">" + header + "\r\nMM" + RUN.substring(0, 7) + "\r\n\r\n"
                        + RUN.substring(7).toLowerCase(Locale.ROOT) + "*\r\n>B\r\n" + RUN
                        + "K\r\n>C\r\n_\r\nSequence unavailable"))
                .isTrue();
        assertThat(notes).singleElement().asString().contains("sequences for 2 proteins; none for 1 ('C')");
    }

    @Test
    void aShorterRunRelatesNothing() throws IOException {
        assertThat(related(">P12345\nM" + RUN.substring(1) + "\n>B\n" + RUN)).isFalse();
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> related(">X\n" + RUN)).hasMessageContaining("none of the network's proteins");
        assertThatThrownBy(() -> related(RUN + "\n>B\n" + RUN)).hasMessageContaining("line 1: expected a FASTA header");
        assertThatThrownBy(() -> related(">B\nACGTTGCA")).hasMessageContaining("DNA");
        assertThatThrownBy(() -> related(">B\nAC\nA,C")).hasMessageContaining("line 3: ',' is not a residue");
    }

    private boolean related(String fasta) throws IOException {
        try (Network network =
                Network.builder().addEdge("P12345", "C").addEdge("B", "C").build()) {
            Names names = network.names();
            Sequences sequences = FastaReader.read(
                    Files.writeString(folder.resolve("x.fasta"), fasta), Labels.none(names), notes::add);
            return sequences
                            .families(names)
                            .get(
                                    names.find("P12345").orElseThrow(),
                                    names.find("B").orElseThrow())
                    > 0;
        }
    }
}
