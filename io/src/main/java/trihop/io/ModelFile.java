package trihop.io;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import trihop.engine.RefusedException;
import trihop.engine.method.Model;
import trihop.engine.method.TrainingNetwork;
import trihop.engine.network.PairList;
import trihop.io.table.Cells;
import trihop.io.table.Input;
import trihop.io.table.ListRow;
import trihop.io.table.ListRowReader;
import trihop.io.write.TableOutput;

/** A trained {@link Model} as an Arrow IPC file, which docs/models.md describes. */
public final class ModelFile {
    /** Rises whenever an earlier release would misread a new file, as when a method's arrays change their meaning. */
    private static final int FORMAT_VERSION = 1;

    private static final String FORMAT = "trihop.model.format";
    private static final String HASH = "trihop.model";
    private static final String METHOD = "trihop.method";
    private static final String PARAMETERS = "trihop.parameters";
    private static final String SEED = "trihop.seed";
    private static final String NETWORK = "trihop.network";
    private static final String SHAPE = "trihop.shape.";

    private static final String PROTEINS = "proteins";
    private static final String SOURCES = "sources";
    private static final String TARGETS = "targets";

    /** Messages repeat the names of methods and parameters, so they must be plain. */
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\w.:+-]{1,200}");

    private ModelFile() {}

    /** The same model gives the same bytes, whatever the output's format. */
    public static void write(Model model, TableOutput output) {
        ListRow content = content(model);
        Map<String, String> metadata = new TreeMap<>(content.metadata());
        metadata.put(FORMAT, Integer.toString(FORMAT_VERSION));
        metadata.put(HASH, content.hash());
        output.write(new ListRow(metadata, content.cells()));
    }

    /** Refuses any other file, a newer format, and a model that is not exactly as it was written. */
    public static Model read(Path path) {
        String file = Input.name(path);
        ListRowReader reader = ListRowReader.open(path).orElseThrow(() -> notAModel(file));
        Map<String, String> metadata = reader.metadata();
        if (!metadata.containsKey(FORMAT)) {
            throw notAModel(file);
        }
        try {
            int version = Integer.parseInt(entry(metadata, FORMAT));
            if (version > FORMAT_VERSION) {
                throw new RefusedException(
                        file + ": the model has format " + version + ", but this trihop reads only up to "
                                + FORMAT_VERSION + "; update trihop, or train the model again");
            }
            Model model = model(new ListRow(metadata, reader.cells()));
            require(hash(model).equals(metadata.get(HASH)), "its content does not match its hash");
            return model;
        } catch (NumberFormatException e) {
            throw new RefusedException(file + ": the model is damaged: its metadata has a malformed number", e);
        } catch (IllegalArgumentException e) {
            throw new RefusedException(file + ": the model is damaged: " + e.getMessage(), e);
        }
    }

    /** The SHA-256, in hexadecimal, of all that a model holds. Arrow has no checksum of its own. */
    public static String hash(Model model) {
        return content(model).hash();
    }

    private static ListRow content(Model model) {
        Map<String, String> metadata = new TreeMap<>();
        metadata.put(METHOD, model.method());
        metadata.put(
                PARAMETERS,
                String.join(
                        ",",
                        model.parameters().entrySet().stream()
                                .map(setting -> setting.getKey() + "=" + setting.getValue())
                                .toList()));
        metadata.put(SEED, Long.toString(model.seed()));
        metadata.put(NETWORK, model.trainedOn().fingerprint());

        PairList edges = model.trainedOn().edges();
        Map<String, ListRow.Cell> cells = new LinkedHashMap<>();
        cells.put(PROTEINS, new ListRow.Texts(model.trainedOn().proteins()));
        cells.put(SOURCES, ints(IntStream.range(0, edges.size()).map(edges::source)));
        cells.put(TARGETS, ints(IntStream.range(0, edges.size()).map(edges::target)));
        model.arrays().forEach((name, array) -> {
            metadata.put(SHAPE + name, array.rows() + "," + array.columns());
            require(
                    cells.put(name, new ListRow.Floats(FloatBuffer.wrap(array.values()))) == null,
                    "an array is named " + name);
        });
        return new ListRow(metadata, cells);
    }

    private static ListRow.Ints ints(IntStream values) {
        return new ListRow.Ints(IntBuffer.wrap(values.toArray()));
    }

    private static Model model(ListRow content) {
        Map<String, String> metadata = content.metadata();
        Map<String, Model.Array> arrays = new HashMap<>();
        content.cells().forEach((name, cell) -> {
            if (cell instanceof ListRow.Floats(var values)) {
                arrays.put(plain(name), array(entry(metadata, SHAPE + name), values.array()));
            }
        });
        return new Model(
                plain(entry(metadata, METHOD)),
                parameters(entry(metadata, PARAMETERS)),
                Long.parseLong(entry(metadata, SEED)),
                trainingNetwork(entry(metadata, NETWORK), content.cells()),
                arrays);
    }

    private static Model.Array array(String shape, float[] values) {
        String[] sizes = shape.split(",", -1);
        require(sizes.length == 2, "an array has the shape " + Cells.quote(shape));
        for (float value : values) {
            require(Float.isFinite(value), "a number is not finite");
        }
        return new Model.Array(Integer.parseInt(sizes[0]), Integer.parseInt(sizes[1]), values);
    }

    private static Map<String, Double> parameters(String settings) {
        Map<String, Double> values = new HashMap<>();
        for (String setting : settings.isEmpty() ? List.<String>of() : List.of(settings.split(",", -1))) {
            String[] parts = setting.split("=", -1);
            require(parts.length == 2, "it has the setting " + Cells.quote(setting));
            values.put(plain(parts[0]), Double.valueOf(parts[1]));
        }
        return values;
    }

    private static TrainingNetwork trainingNetwork(String fingerprint, Map<String, ListRow.Cell> cells) {
        if (!(cells.get(PROTEINS) instanceof ListRow.Texts(var proteins)
                && cells.get(SOURCES) instanceof ListRow.Ints(var sources)
                && cells.get(TARGETS) instanceof ListRow.Ints(var targets)
                && sources.capacity() == targets.capacity())) {
            throw new IllegalArgumentException("it does not list the edges that it was trained on");
        }
        PairList edges = new PairList();
        for (int edge = 0; edge < sources.capacity(); edge++) {
            edges.add(sources.get(edge), targets.get(edge));
        }
        return new TrainingNetwork(fingerprint, proteins, edges);
    }

    private static String entry(Map<String, String> metadata, String key) {
        String value = metadata.get(key);
        if (value == null) {
            throw new IllegalArgumentException("its metadata lacks " + key);
        }
        return value;
    }

    private static String plain(String name) {
        require(PLAIN_NAME.matcher(name).matches(), "it has the name " + Cells.quote(name));
        return name;
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }

    private static RefusedException notAModel(String file) {
        return new RefusedException(file + ": this is not a model that trihop saved");
    }
}
