package trihop.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;

class LabelsTest {
    private Labels labels;

    @BeforeEach
    void read(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("labels.tsv"), "name\tlabel\nG1\tTP53\nG2\tMDM2\nG3\tHLA\nG4\tHLA\nG9\tLNX1\n");
        try (Network network = Network.builder()
                .addEdge("G1", "G4")
                .addEdge("G2", "G4")
                .addEdge("G3", "G5")
                .build()) {
            labels = Labels.read(file, network.names(), note -> {});
        }
    }

    @Test
    void aLabelOrANameGivesTheNetworksName() {
        assertThat(labels.nameOf("MDM2")).isEqualTo("G2");
        assertThat(labels.namesOf(List.of("MDM2", "G5", "TP53", "G4", "MDM2")))
                .containsExactly("G2", "G5", "G1", "G4", "G2");
    }

    @Test
    void aLabelOfNoProteinInTheNetworkIsRefused() {
        assertThatThrownBy(() -> labels.namesOf(List.of("TP53", "LNX1")))
                .isInstanceOf(RefusedException.class)
                .hasMessage("the network has no protein 'LNX1'");
    }

    @Test
    void aLabelOfSeveralProteinsIsRefusedWithTheirNames() {
        assertThatThrownBy(() -> labels.nameOf("HLA"))
                .isInstanceOf(RefusedException.class)
                .hasMessageStartingWith("'HLA' is the label of")
                .hasMessageContainingAll("G3", "G4");
    }
}
