package trihop.cli;

import static trihop.cli.Arguments.require;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Model;
import trihop.io.ModelFile;
import trihop.io.write.TableOutput;

/** The model that a job uses in place of training, and the one that it saves. */
final class ModelOptions {
    static final Option MODEL =
            Arguments.input("model", "FILE", "Use a saved model in place of training. Its method becomes the default.");
    static final Option SAVE =
            Arguments.option("save-model", "FILE.arrow", "Save what a trained method learns, for --model.");

    private ModelOptions() {}

    static @Nullable Model read(Arguments arguments) {
        Path path = arguments.path(MODEL);
        return path == null ? null : ModelFile.read(path);
    }

    /** The hash of the model that one of these methods was given; empty if none was. */
    static String hash(List<Method> methods) {
        return methods.stream()
                .flatMap(method -> method.model().stream())
                .findFirst()
                .map(ModelFile::hash)
                .orElse("");
    }

    /** Where the model goes, if it is asked for. */
    static @Nullable TableOutput open(Arguments arguments, List<Method> methods) {
        Path path = arguments.path(SAVE);
        if (path == null) {
            return null;
        }
        require(
                !trained(methods).isEmpty(),
                "--save-model needs a trained method: " + String.join(", ", trained(Methods.all()))
                        + (methods.getFirst().name().contains(":") ? "; a stack has no model" : ""));
        require(
                !path.toString().matches("(?i).*\\.(tsv|csv|txt|json|html?|gz|arrows)"),
                "cannot write " + path + ": a model is an Arrow file, so end its name in .arrow");
        return OutputOptions.openArrow(SAVE, arguments);
    }

    /** Saves the model of the first trained method. */
    static void save(Predictor predictor, @Nullable TableOutput output, Console console) {
        if (output != null) {
            Model model = predictor.models().getFirst();
            ModelFile.write(model, output);
            console.accept("saved the model of " + model.method());
        }
    }

    private static List<String> trained(List<Method> methods) {
        return methods.stream()
                .filter(method -> method.is(Method.Trait.TRAINED))
                .map(Method::name)
                .toList();
    }
}
