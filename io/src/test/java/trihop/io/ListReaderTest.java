package trihop.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.network.Names;
import trihop.engine.network.Network;
import trihop.engine.network.PairList;
import trihop.io.pairs.RowFilter;

class ListReaderTest {
    @TempDir
    Path folder;

    private final Names names = names();
    private final List<String> notes = new ArrayList<>();
    private final ListReader reader = new ListReader(Labels.none(names), RowFilter.PHYSICAL, notes::add);

    private static Names names() {
        try (Network network =
                Network.builder().addEdge("A", "B").addEdge("B", "heat shock").build()) {
            return network.names();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\nheat shock\n",
                "gene\r\nA\r\n\r\nheat shock",
                "A, heat shock",
                "baits\nA,heat shock",
                ",protein\n0,A\n1,heat shock\n"
            })
    void readsProteinsAsPeopleListThem(String text) throws IOException {
        assertThat(reader.proteins(write(text))).containsExactly("A", "heat shock");
        assertThat(notes).isEmpty();
    }

    @Test
    void unknownProteinsAreNamedAndOnlyNoneAtAllIsAnError() throws IOException {
        assertThat(reader.proteins(write("X\nA\n"))).containsExactly("A");
        assertThat(notes).singleElement().asString().contains("'X'");
        assertThatThrownBy(() -> reader.proteins(write("X\nY\n"))).hasMessageContainingAll("none", "'Y'");
    }

    @Test
    void aWrappedListIsReadWholeAndATableOfTwoListsIsRefused() throws IOException {
        assertThat(reader.proteins(write("A, B\nheat shock, A\n"))).containsExactly("A", "B", "heat shock", "A");
        assertThatThrownBy(() -> reader.proteins(write("bait,prey\nA,B\n"))).hasMessageContaining("several columns");
    }

    @Test
    void pairsKeepTheirOrderAndRepeats() throws IOException {
        PairList pairs = reader.pairs(write("B,A\nA,X\nA,A\nheat shock,A\nB,A\n"));
        assertThat(IntStream.range(0, pairs.size()).map(pairs::source).mapToObj(names::of))
                .containsExactly("B", "heat shock", "B");
        assertThat(IntStream.range(0, pairs.size()).map(pairs::target).mapToObj(names::of))
                .containsExactly("A", "A", "A");
        assertThat(notes.getFirst()).contains("with itself");
        assertThat(notes.getLast()).startsWith("warning: ").contains("'X'");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("list.txt"), text);
    }
}
