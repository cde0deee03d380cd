package trihop.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.Predictor;
import trihop.engine.ProfileTable;
import trihop.engine.RefusedException;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;
import trihop.io.table.Header;

class ProfileReaderTest {
    @TempDir
    Path folder;

    /** On the shared conditions A is (1, 2, 3) and B is (1, 3, 2), which correlate 0.5. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ORF\tw\tx\ty\tz\nA\t1\t2\t3\t9\nB\t1\t3\t2\t\n",
                "A,1,2,3,9\nB,1,3,2,NA\n",
                "symbol,entrez_id,Length,w,x,y\nA,7157,2000,1,2,3\nB,4193,900,1,3,2\n",
                "Protein IDs,1,2,3\nA,1,2,3\nB,1,3,2\n",
                "gene,pI,PSM_F1,PSM_F2,PSM_F3\nA,9,1,2,3\nB,4,1,3,2\n",
                "gene,liver,inner_cell_mass,brain\nA,1,2,3\nB,1,3,2\n",
                "gene,T1 mean,T1 sd,T2 mean,T2 sd,C mean,C sd\nA,1,9,2,0,3,7\nB,1,0,3,4,2,1\n",
                "gene,HeLa_score,K562_score,RPE1_score,kDa\nA,1,2,3,50\nB,1,3,2,20\n",
                "gene,F,PValue,w,x,y,z\nA,9,0.1,1,2,3,4\nB,0,0.5,1,3,2,-Inf\n__no_feature,1,1,5,6,9,1\n",
                "Protein IDs,iBAQ,iBAQ w,iBAQ x,iBAQ y,Reverse\nA,6,1,2,3,\nB,6,1,3,2,\nREV__C,6,1,2,3,+\n",
                "w,x,gene,y,z\n0.1,0.2,A,0.3,0.9\n0.1,0.3,B,0.2,\n0.2,0.5,Total,0.5,0.9\n",
                "Fractions of 2020\nprotein,1,2,3,4\nA,1,2,3,9\nB,1,3,2,nan\n",
                ",0,1,2,3\nA,1,2,3,9\nB,1,3,2,\n",
                ",gene,w,x,y,z\n0,A,1,2,3,9\n1,B,1,3,2,\n",
                "\"w\" \"x\" \"y\" \"z\"\n\"A\" 1 2 3 9\n\"B\" 1 3 2 NA\n",
                "id;about;w;x;y;z\r\nA;kinase;0,1;0,2;0,3;0,9\r\n;;;;;\r\nB;pump;0,1;0,3;0,2;\r\n"
            })
    void everyWayOfSavingGivesTheSameCorrelation(String text) throws IOException {
        ProfileTable table = read(text);
        try (Network network = table.network();
                Predictor predictor = new Predictor(network, List.of(table.pearson(3)), Workers.of(1))) {
            assertThat(network.names().sorted()).containsExactly("A", "B");
            assertThat(predictor.top(1).pairs().score(0)).isCloseTo(0.5f, within(1e-6f));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A,1,2/B,2,3/A,3,4 | line 3: the protein 'A' has a second row",
                "A,1,2/B,2,x/C,3,4 | line 2: the value 'x' is not a number",
                "A,1,2,3/B,2,3/C,3,4,5 | line 2: expected 4 columns, but found 3",
                "A,1,2/,2,3/C,3,4 | line 2: the row has no name",
                "A,1,2/B,1e999,3 | line 2: the value Infinity",
                "gene,x,y | no rows below",
                ",one,two/Protein,1,2/A,3,4 | line 2: this looks like a second header",
                "ARROW1 and no more | damaged"
            })
    void badInputNamesItsLineAndCause(String rows, String message) {
        assertThatThrownBy(() -> read(rows.replace('/', '\n')))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(message);
    }

    @Test
    void columnsCanBeDroppedAndOddNamesStayWhole() throws IOException {
        assertThat(read("gene,mass,x,y,z\nA,9,1,2,3\n", "MASS", "5").conditionCount())
                .isEqualTo(2);
        try (Network numbered = read(",entrez,x,y\n0,7157,1,2\n1,4193,2,1\n").network();
                Network groups = read("P1;P2,1.0,2.0,4.0\nP3;P4,2.0,1.0,3.0\n").network()) {
            assertThat(numbered.names().sorted()).containsExactly("4193", "7157");
            assertThat(groups.names().sorted()).containsExactly("P1;P2", "P3;P4");
        }
    }

    private ProfileTable read(String text, String... dropped) throws IOException {
        return ProfileReader.read(
                Files.writeString(folder.resolve("table.txt"), text), Header.AUTO, List.of(dropped), note -> {});
    }
}
