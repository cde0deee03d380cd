package trihop.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trihop.engine.Predictor;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.network.NetworkBuilder;
import trihop.engine.network.PairList;
import trihop.engine.select.PairTable;
import trihop.engine.sweep.Workers;
import trihop.io.NetworkReader;

class TableOutputTest {
    private static final Columns NAMES_ONLY = new Columns(List.of(), List.of(), Columns.Mark.NONE);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"x.tsv", "x.csv", "x.tsv.gz", "X.CSV.GZ"})
    void awkwardNamesSurviveTheRoundTrip(String file) {
        NetworkBuilder builder = Network.builder();
        for (String name :
                List.of("=1+1", "'=x", "a,b", "a;=b", "say \"hi\"", "#1", "-x", "@x", "β-cat", "5'UTR", "007")) {
            builder.addEdge("hub", name);
        }
        try (Network network = builder.build();
                Network again = NetworkReader.DEFAULT.read(write(file, PairTable.edgesOf(network), NAMES_ONLY))) {
            assertThat(again.names().sorted()).isEqualTo(network.names().sorted());
            assertThat(again.edgeCount()).isEqualTo(network.edgeCount());
        }
    }

    @Test
    void textHasAHeaderWholeCountsAndNoFormulas() {
        try (Network network = Network.builder()
                        .addEdge("=A", "B")
                        .addEdge("B", "C")
                        .addEdge("C", "D")
                        .build();
                Predictor predictor = Predictor.of(network, "a3")) {
            PairTable table = predictor.pairs(new PairList().add(2, 3).add(0, 1));
            assertThat(write("x.csv", table, Columns.scored(List.of(), Columns.Mark.KNOWN)))
                    .hasContent("source,target,score,known\n'=A,D,1,false\nB,C,0,true\n");
        }
    }

    /** The larger network needs 32-bit codes and several batches. */
    @ParameterizedTest
    @ValueSource(ints = {2, 300, 40_000})
    void arrowReadsBackWhatWasWritten(int proteins) throws IOException {
        try (Network network = new DuplicationModel(0.7, 0.4).grow(proteins, 1);
                Predictor predictor = Predictor.of(network, "l3")) {
            int[] sources = new int[2 * proteins - 4];
            int[] targets = new int[sources.length];
            for (int row = 0; row < sources.length; row++) {
                sources[row] = row % 2;
                targets[row] = 2 + row / 2;
            }
            PairList pairs = new PairList();
            IntStream.range(0, sources.length).forEach(row -> pairs.add(sources[row], targets[row]));
            PairTable table = predictor.pairs(pairs);
            List<List<Object>> expected = new ArrayList<>();
            for (int row = 0; row < table.size(); row++) {
                expected.add(List.of(table.source(row), table.target(row), table.score(row), table.isKnown(row)));
            }
            assertThat(readArrow(write("x.arrow", table, Columns.scored(List.of(), Columns.Mark.KNOWN))))
                    .isEqualTo(expected);
        }
    }

    @Test
    void aFailureLeavesTheEarlierFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("x.tsv"), "earlier");
        try (Network network = Network.builder().addEdge("A", "B").build();
                TableOutput output = new TableOutput(file, Format.TSV)) {
            assertThatThrownBy(() -> output.write(network.names(), NAMES_ONLY, sink -> {
                        sink.send(PairTable.edgesOf(network), Workers.of(1));
                        throw new IllegalStateException("late");
                    }))
                    .hasMessage("late");
        }
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("x.tsv");
    }

    @Test
    void aReplacedFileKeepsItsLinkAndPermissions() throws IOException {
        Path file = Files.createFile(
                folder.resolve("x.tsv"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.createSymbolicLink(folder.resolve("link.tsv"), file);
        try (Network network = Network.builder().addEdge("A", "B").build()) {
            assertThat(write("link.tsv", PairTable.edgesOf(network), NAMES_ONLY))
                    .isSymbolicLink();
        }
        assertThat(file).hasContent("source\ttarget\nA\tB\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    private Path write(String name, PairTable table, Columns columns) {
        Path file = folder.resolve(name);
        try (TableOutput output = new TableOutput(file, Format.of(file))) {
            output.write(table, columns, Workers.of(3));
        }
        return file;
    }

    private static List<List<Object>> readArrow(Path file) throws IOException {
        List<List<Object>> rows = new ArrayList<>();
        try (BufferAllocator allocator = new RootAllocator();
                ArrowFileReader reader = new ArrowFileReader(Files.newByteChannel(file), allocator)) {
            VectorSchemaRoot root = reader.getVectorSchemaRoot();
            while (reader.loadNextBatch()) {
                FieldVector names = reader.lookup(0).getVector();
                for (int row = 0; row < root.getRowCount(); row++) {
                    List<Object> cells = new ArrayList<>();
                    for (FieldVector column : root.getFieldVectors()) {
                        cells.add(
                                column instanceof BaseIntVector codes
                                        ? names.getObject((int) codes.getValueAsLong(row))
                                                .toString()
                                        : column.getObject(row));
                    }
                    rows.add(cells);
                }
            }
        }
        return rows;
    }
}
