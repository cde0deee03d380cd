package trihop.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import trihop.engine.cluster.MarkovClustering;
import trihop.engine.method.Method;
import trihop.engine.method.Methods;
import trihop.engine.method.Model;
import trihop.engine.method.Parameters;
import trihop.io.FastaReader;
import trihop.io.Labels;
import trihop.io.table.Failures;

/** Which methods to score or cluster by, and their parameters. */
final class MethodOptions {
    static final Option ALSO =
            Arguments.option("also", "M,M", "Further methods, a column each; 'degree' adds both degrees.");
    static final Option SEVERAL =
            Arguments.option("method", "M,M", "The methods; see 'trihop methods'. Default: the quick ones.");
    static final Option PARAM =
            Arguments.option("param", "NAME=VALUE", "Set a parameter, as tau=0.1 or rws.tau=0.1. May be repeated.");
    static final Option SEQUENCES = Arguments.input("sequences", "FASTA", "The proteins' sequences, for mps-bt.");

    static final Option INFLATION = Arguments.option(
            "inflation", "X", "Higher gives smaller clusters. Default: " + MarkovClustering.DEFAULT_INFLATION + ".");

    private static final String DEGREE = "degree";

    final Option method;
    private final String fallback;

    MethodOptions(String fallback) {
        this.fallback = fallback;
        method = Arguments.option(
                "method", "M", "The score to rank by; see 'trihop methods'. Default: " + fallback + ".");
    }

    Method first(Arguments arguments) {
        return Methods.named(Objects.requireNonNullElse(arguments.text(method), fallback));
    }

    /** The ranking method, then the further ones. */
    List<Method> ranker(Arguments arguments) {
        List<String> further = arguments.list(ALSO);
        further.removeIf(DEGREE::equalsIgnoreCase);
        List<Method> methods = named(further, ALSO);
        Model model = ModelOptions.read(arguments);
        methods.addFirst(model == null || arguments.has(method) ? first(arguments) : Methods.named(model.method()));
        return configured(methods, model, arguments);
    }

    /** The methods to compare. By default a model's; or else the quick ones, and with sequences those that use them. */
    static List<Method> several(Arguments arguments) {
        Model model = ModelOptions.read(arguments);
        List<Method> byDefault = model != null
                ? List.of(Methods.named(model.method()))
                : Methods.all().stream()
                        .filter(method -> method.is(Method.Trait.QUICK)
                                || (arguments.has(SEQUENCES) && method.is(Method.Trait.NEEDS_SEQUENCES)))
                        .toList();
        return configured(
                arguments.has(SEVERAL) ? named(arguments.list(SEVERAL), SEVERAL) : byDefault, model, arguments);
    }

    /** Each setting that was given, as {@code name=value}. */
    static List<String> settings(Arguments arguments) {
        List<String> settings = arguments.list(PARAM);
        if (arguments.has(INFLATION)) {
            settings.add("inflation=" + arguments.text(INFLATION));
        }
        return settings;
    }

    /** All that a prepared method depends on, besides its name and its network. */
    static String key(Method method, Arguments arguments) {
        String model = ModelOptions.hash(List.of(method));
        List<String> settings = method.parameters().isEmpty() ? List.of() : settings(arguments);
        String sequences = method.is(Method.Trait.NEEDS_SEQUENCES) ? digest(arguments.path(SEQUENCES)) : "";
        // A model refuses another seed than its own, even the default one, but only if that was given.
        return settings.stream().sorted().toList() + " " + Console.seed(arguments) + " " + sequences
                + (model.isEmpty() ? "" : " " + model + " " + arguments.has(Console.SEED));
    }

    private static String digest(@Nullable Path path) {
        if (path == null) {
            return "";
        }
        try (InputStream in = Files.newInputStream(path)) {
            return DigestUtils.sha256Hex(in);
        } catch (IOException e) {
            throw Failures.cannot("read", path.toString(), e);
        }
    }

    static MarkovClustering clustering(Arguments arguments, Console console) {
        return new MarkovClustering(
                arguments.decimal(INFLATION, (float) MarkovClustering.DEFAULT_INFLATION), console.workers);
    }

    static boolean asksForDegrees(Arguments arguments) {
        return arguments.list(ALSO).stream().anyMatch(DEGREE::equalsIgnoreCase);
    }

    /** Gives the methods the sequences of one network's proteins, if they need them. */
    static List<Method> supply(List<Method> methods, Labels labels, Arguments arguments, Console console) {
        Path path = arguments.path(SEQUENCES);
        boolean needed = methods.stream().anyMatch(method -> method.is(Method.Trait.NEEDS_SEQUENCES));
        if (path != null && !needed) {
            console.accept("no chosen method uses --sequences");
        }
        if (path == null || !needed) {
            return methods;
        }
        return Method.configure(methods, Parameters.NONE.withSequences(FastaReader.read(path, labels, console)));
    }

    private static List<Method> named(List<String> names, Option option) {
        List<Method> methods = new ArrayList<>();
        for (String name : names) {
            for (Method earlier : methods) {
                Arguments.require(
                        !earlier.name().equals(Methods.named(name).name()),
                        "--" + option.getLongOpt() + " names " + name + " twice");
            }
            methods.add(Methods.named(name));
        }
        return methods;
    }

    private static List<Method> configured(List<Method> methods, @Nullable Model model, Arguments arguments) {
        for (Method method : methods) {
            Arguments.require(
                    !method.is(Method.Trait.NEEDS_SEQUENCES) || arguments.has(SEQUENCES),
                    method.name() + " needs --sequences");
        }
        Parameters settings = Parameters.parse(arguments.list(PARAM)).withModel(model);
        if (arguments.has(Console.SEED)) {
            settings = settings.withSeed(Console.seed(arguments));
        }
        return Stream.of(PARAM, Console.SEED, ModelOptions.MODEL).anyMatch(arguments::has)
                ? Method.configure(methods, settings)
                : methods;
    }
}
