package trihop.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trihop.engine.RefusedException;
import trihop.engine.method.Model;
import trihop.engine.method.TrainingNetwork;
import trihop.engine.network.PairList;
import trihop.io.table.ListRow;
import trihop.io.table.ListRowReader;
import trihop.io.write.Format;
import trihop.io.write.Table;
import trihop.io.write.TableOutput;

class ModelFileTest {
    private static final float[] AWKWARD = {-0f, Float.MIN_VALUE, Float.MAX_VALUE, 0.1f, -1, 3};
    private static final Model MODEL = new Model(
            "sbm",
            Map.of("blocks", 2.0, "rate", 1e-7),
            Long.MIN_VALUE,
            new TrainingNetwork(
                    "abc",
                    List.of("=A", "B,\"b\"", "β"),
                    new PairList().add(2, 0).add(1, 1)),
            Map.of("memberships", new Model.Array(3, 2, AWKWARD), "empty", Model.Array.of()));

    @TempDir
    Path folder;

    @Test
    void aModelComesBackBitForBit() throws IOException {
        Path file = save(MODEL, "model.arrow");
        Model read = ModelFile.read(file);
        assertThat(read).usingRecursiveComparison().isEqualTo(MODEL);
        assertThat(read.arrays().get("memberships").values()).isEqualTo(AWKWARD);
        assertThat(save(read, "again.arrows")).hasSameBinaryContentAs(file);
        try (FileSystem other = FileSystems.newFileSystem(folder.resolve("other.zip"), Map.of("create", true))) {
            assertThat(ModelFile.hash(ModelFile.read(Files.copy(file, other.getPath("model")))))
                    .isEqualTo(ModelFile.hash(MODEL));
        }
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(save(MODEL, "model.arrow"));
        for (int length = 0; length < whole.length; length += 3) {
            assertRefused(
                    Files.write(folder.resolve("cut" + length), Arrays.copyOf(whole, length)),
                    length < 6 ? "this is not a model that trihop saved" : "the file is cut short");
        }
    }

    /** With 0x7f in its top byte, any length claims gigabytes. Some bytes are padding, or belong to the footer. */
    @Test
    void aChangedByteIsRefusedOrChangesNothing() throws IOException {
        byte[] whole = Files.readAllBytes(save(MODEL, "model.arrow"));
        int refused = 0;
        for (int at = 0; at < whole.length; at++) {
            for (int value : new int[] {0x7f, 0xff, whole[at] ^ 1}) {
                byte[] changed = whole.clone();
                changed[at] = (byte) value;
                Path file = Files.write(folder.resolve("changed"), changed);
                try {
                    assertThat(ModelFile.hash(ModelFile.read(file))).isEqualTo(ModelFile.hash(MODEL));
                } catch (RefusedException e) {
                    assertThat(e.getMessage()).startsWith(file + ": ").doesNotContainPattern("\\p{Cc}");
                    refused++;
                }
                Files.delete(file);
            }
        }
        assertThat(refused).isGreaterThan(whole.length / 2);
    }

    @Test
    void aChangedNameIsCaughtByTheHash() throws IOException {
        String bytes = Files.readString(save(MODEL, "model.arrow"), ISO_8859_1);
        assertRefused(
                Files.writeString(folder.resolve("changed"), bytes.replace("=AB,", "=aB,"), ISO_8859_1),
                "the model is damaged: its content does not match its hash");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "trihop.model.format | 2 | the model has format 2, but this trihop reads only up to 1; update trihop",
                "trihop.seed | 4 | its content does not match its hash",
                "trihop.seed | four | its metadata has a malformed number",
                "trihop.method | <b> | it has the name '<b>'",
                "trihop.parameters | blocks | it has the setting 'blocks'",
                "trihop.shape.memberships | 2,3 | its content does not match its hash",
                "trihop.shape.memberships | 2000000000,2000000000 | the values do not fill 2000000000 rows",
                "trihop.shape.memberships | -3,-2 | the values do not fill -3 rows"
            })
    void editedMetadataIsRefused(String key, String value, String cause) {
        assertRefused(edited(row -> row.metadata().put(key, value)), cause);
    }

    @Test
    void editedListsAreRefused() {
        assertRefused(withCell("targets", ints(2, 3)), "an edge has an unknown protein");
        assertRefused(withCell("sources", ints(0, -1)), "an edge has an unknown protein");
        assertRefused(withCell("sources", ints(0)), "it does not list the edges that it was trained on");
        assertRefused(withCell("proteins", new ListRow.Texts(List.of("A", "A", "B"))), "the proteins are not sorted");
        assertRefused(
                withCell("memberships", new ListRow.Floats(FloatBuffer.wrap(new float[] {0, 0, 0, 0, 0, Float.NaN}))),
                "a number is not finite");
    }

    @Test
    void otherFilesAreNoModels() throws IOException {
        Path table = folder.resolve("table.arrow");
        try (TableOutput output = new TableOutput(table, Format.ARROW)) {
            output.write(new Table().text("source", "target"));
        }
        assertRefused(table, "this is not a model that trihop saved");
        assertRefused(Files.writeString(folder.resolve("net.csv"), "A,B\n"), "this is not a model that trihop saved");
        assertRefused(folder.resolve("missing"), "no such file");
    }

    private static ListRow.Ints ints(int... values) {
        return new ListRow.Ints(IntBuffer.wrap(values));
    }

    private Path withCell(String name, ListRow.Cell cell) {
        return edited(row -> row.cells().put(name, cell));
    }

    private Path edited(Consumer<ListRow> edit) {
        Path file = save(MODEL, "edited.arrow");
        ListRowReader reader = ListRowReader.open(file).orElseThrow();
        ListRow row = new ListRow(reader.metadata(), reader.cells());
        edit.accept(row);
        try (TableOutput output = new TableOutput(file, Format.ARROW)) {
            output.write(row);
        }
        return file;
    }

    private Path save(Model model, String name) {
        Path file = folder.resolve(name);
        try (TableOutput output = new TableOutput(file, Format.ARROW)) {
            ModelFile.write(model, output);
        }
        return file;
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> ModelFile.read(file))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll(file.toString(), cause);
    }
}
