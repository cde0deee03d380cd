package trihop.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.cli.Option;
import trihop.engine.EngineRuntime;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;
import trihop.io.Notes;

/** How a command runs: its threads and seed, and its notes and warnings. */
final class Console implements Notes {
    static final Option THREADS = Arguments.option("threads", "N", "Default: every core.");
    static final Option QUIET = Option.builder("q")
            .longOpt("quiet")
            .desc("Print no notes and no progress, but still any warnings.")
            .get();
    static final Option SEED =
            Arguments.option("seed", "N", "For whatever is random. Default: " + DuplicationModel.DEFAULT_SEED + ".");
    static final Option SHOW_KERNELS = Arguments.flag("show-kernels", "At the end, say which kernels ran on vectors.");
    static final List<Option> OPTIONS = List.of(THREADS, SEED, QUIET, SHOW_KERNELS);

    final Workers workers;
    final long seed;
    private final Arguments arguments;
    private final boolean quiet;
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    Console(Arguments arguments) {
        this.arguments = arguments;
        quiet = arguments.has(QUIET);
        seed = seed(arguments);
        workers = arguments.host().workers(arguments);
    }

    static long seed(Arguments arguments) {
        return arguments.integer(SEED, DuplicationModel.DEFAULT_SEED);
    }

    static void describeKernels(Arguments arguments) {
        if (arguments.has(SHOW_KERNELS)) {
            Map<Integer, List<String>> byWidth = new TreeMap<>(Comparator.reverseOrder());
            EngineRuntime.vectorWidths()
                    .forEach((family, bits) -> byWidth.computeIfAbsent(bits, first -> new ArrayList<>())
                            .add(family));
            byWidth.forEach((bits, families) -> System.err.println("kernels on "
                    + (bits == 0 ? "plain loops" : bits + "-bit vectors") + ": " + String.join(", ", families)));
        }
    }

    /** A predictor on these threads. */
    Predictor prepare(Network network, List<Method> methods) {
        Predictor predictor =
                arguments.host().prepare(network, methods, workers, method -> MethodOptions.key(method, arguments));

        predictor.warnings().forEach(this::warn);
        return predictor;
    }

    /** Even when quiet, since warnings bear on the result. */
    @Override
    public void warn(String warning) {
        warnings.add(warning);
        arguments.host().warn(warning);
    }

    /** The warnings given so far. */
    List<String> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public void accept(String note) {
        if (!quiet) {
            arguments.host().accept(note);
        }
    }
}
