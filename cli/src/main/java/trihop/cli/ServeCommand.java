package trihop.cli;

import static trihop.cli.Arguments.require;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import trihop.cli.http.HttpServer;
import trihop.io.table.Failures;

final class ServeCommand {
    private static final int MAX_PORT = 65_535;

    /** The launcher lets the heap have four fifths of the machine's memory, so this is half of that memory. */
    private static final double SHARE_OF_MAX_HEAP = 0.625;

    private static final Option PORT =
            Arguments.option("port", "N", "On 127.0.0.1. Default: 0, which is any free one.");
    private static final Option MEMORY = Arguments.option(
            "memory",
            "GB",
            "For the networks and methods that are kept, and for jobs. Default: half of the machine's.");
    private static final Option UNTIL_EOF =
            Arguments.flag("until-eof", "End when standard input closes, as when the program that started it ends.");

    static final Command COMMAND = new Command(
            "serve",
            "Keep networks and methods ready, for a browser, Python or R.",
            List.of("[" + NetworkOptions.OPERAND + "]"),
            List.of(
                    List.of(PORT, MEMORY, UNTIL_EOF),
                    NetworkOptions.NAMING,
                    NetworkOptions.OPTIONS,
                    List.of(Console.THREADS, Console.QUIET, Console.SHOW_KERNELS)),
            ServeCommand::run);

    private ServeCommand() {}

    private static void run(Arguments arguments) {
        Console console = new Console(arguments);
        int port = arguments.countFromZero(PORT, 0);
        require(port <= MAX_PORT, "--port takes a number up to " + MAX_PORT);
        float gigabytes = arguments.decimal(
                MEMORY, (float) (SHARE_OF_MAX_HEAP * Runtime.getRuntime().maxMemory() / 1e9));
        require(gigabytes > 0, "--memory takes a number above 0");
        require(
                !arguments.has(UNTIL_EOF) || !arguments.inputs().contains(Path.of("-")),
                "--until-eof needs standard input for itself");
        boolean hasNetwork = !arguments.operands().isEmpty();
        for (Option option : arguments.line().getOptions()) {
            require(
                    hasNetwork || !NetworkOptions.isForReading(option),
                    "--" + option.getLongOpt() + " needs a network");
        }
        try (Routes routes = new Routes(console.workers, (long) (gigabytes * 1e9), JvmPolicy::afterServedJob);
                HttpServer server = new HttpServer(port, routes::serve);
                MemoryTrimmer _ = MemoryTrimmer.ofServer(routes.queue::isEmpty)) {
            if (hasNetwork) {
                routes.keepForGood(ResidentNetwork.read(ResidentNetwork.DEFAULT_ID, arguments, console));
            }
            console.accept("Open this address in a browser, and keep it to yourself. Ctrl-C stops the server.");
            new Report()
                    .line(server.address().toString())
                    .print(arguments.host().standardOutput());
            awaitEnd(arguments.has(UNTIL_EOF));
        }
    }

    private static void awaitEnd(boolean atEof) {
        try {
            if (atEof) {
                System.in.transferTo(OutputStream.nullOutputStream());
            } else {
                Thread.currentThread().join();
            }
        } catch (IOException e) {
            throw Failures.cannot("read", "standard input", e);
        } catch (InterruptedException e) {
            // How a program that runs the command on a thread of its own stops it.
        }
    }
}
