package trihop.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;
import trihop.io.LabelledNetwork;
import trihop.io.Notes;
import trihop.io.write.Format;
import trihop.io.write.TableOutput;

/** Where one job runs: in a terminal, or in the server. A command reaches files, output and threads only through it. */
abstract class Host implements Notes, AutoCloseable {
    private final Deque<Runnable> releases = new ArrayDeque<>();

    /** The file that the user means by this name. */
    abstract Path file(String name);

    /** The path {@code -} is {@link #standardOutput()}. */
    abstract TableOutput open(Path path, Format format);

    abstract PrintStream standardOutput();

    /** For a report, while a table takes up standard output. */
    abstract PrintStream besideOutput();

    abstract Workers workers(Arguments arguments);

    /** The network that an operand names. It stays open until the job ends. */
    LabelledNetwork network(Path operand, Supplier<LabelledNetwork> read) {
        LabelledNetwork loaded = read.get();
        atEnd(loaded::close);
        return loaded;
    }

    /** @param settings gives a method the same text in any two jobs that may share it once it is prepared */
    Predictor prepare(Network network, List<Method> methods, Workers workers, Function<Method, String> settings) {
        return new Predictor(network, methods, workers);
    }

    final void atEnd(Runnable release) {
        releases.push(release);
    }

    @Override
    public final void close() {
        while (!releases.isEmpty()) {
            releases.pop().run();
        }
    }
}
