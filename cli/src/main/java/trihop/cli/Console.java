package trihop.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.cli.Option;
import trihop.engine.EngineRuntime;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.network.DuplicationModel;
import trihop.engine.network.Network;
import trihop.engine.sweep.Progress;
import trihop.engine.sweep.Workers;
import trihop.io.Notes;

/** How a command runs: its threads and seed, and its notes and progress on standard error. */
final class Console implements Notes {
    private static final Option THREADS = Arguments.option("threads", "N", "Default: every core.");
    static final Option QUIET = Option.builder("q")
            .longOpt("quiet")
            .desc("Print no notes and no progress, but still any warnings.")
            .get();
    static final Option SEED =
            Arguments.option("seed", "N", "For whatever is random. Default: " + DuplicationModel.DEFAULT_SEED + ".");
    private static final Option SHOW_KERNELS =
            Arguments.flag("show-kernels", "At the end, say which kernels ran on vectors.");
    static final List<Option> OPTIONS = List.of(THREADS, SEED, QUIET, SHOW_KERNELS);

    final Workers workers;
    final long seed;
    private final boolean quiet;

    Console(Arguments arguments) {
        quiet = arguments.has(QUIET);
        seed = seed(arguments);
        // Java cannot tell whether standard error is a terminal, so the launcher says.
        Progress progress = !quiet && Boolean.getBoolean("trihop.terminal") ? new TerminalProgress() : Progress.SILENT;
        workers = new Workers(arguments.count(THREADS, Workers.allCores().threads()), progress);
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
        Predictor predictor = new Predictor(network, methods, workers);

        predictor.warnings().forEach(this::warn);
        return predictor;
    }

    /** Even when quiet, since warnings bear on the result. */
    @Override
    public void warn(String warning) {
        System.err.println("warning: " + warning);
    }

    @Override
    public void accept(String note) {
        if (!quiet) {
            System.err.println(note);
        }
    }
}
