package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import trihop.engine.RefusedException;

/** The entry point: finds the command, and turns every failure into one line and an exit code. */
public final class Main {
    private static final int OK = 0;
    private static final int FAULT = 1;
    private static final int REFUSED = 2;

    private Main() {}

    public static void main(String[] args) throws IOException {
        JvmPolicy.apply();
        String trainingFolder = System.getProperty("trihop.training");
        if (trainingFolder != null) {
            Training.run(trainingFolder);
            return;
        }
        System.setOut(new PrintStream(new StandardOutput(), false, UTF_8));
        int exitCode = run(args);
        // Returning is quicker: System.exit first starts the logging framework.
        if (exitCode != OK) {
            System.exit(exitCode);
        }
    }

    static int run(String... args) {
        try {
            dispatch(args);
            return OK;
        } catch (RuntimeException | OutOfMemoryError e) {
            Failure failure = Failure.of(e);
            System.err.println("trihop: " + failure.message());
            return failure.isRefusal() ? REFUSED : FAULT;
        }
    }

    private static void dispatch(String... args) {
        switch (args.length == 0 ? "--help" : args[0]) {
            case "help", "--help", "-h" -> Help.print(Commands.ALL);
            case "--version", "-V" ->
                System.out.println("trihop " + Main.class.getPackage().getImplementationVersion());
            default ->
                execute(
                        Commands.find(args[0], Commands.ALL)
                                .orElseThrow(() -> new RefusedException(Commands.unknown(args[0], Commands.ALL))),
                        List.of(args).subList(1, args.length));
        }
    }

    private static void execute(Command command, List<String> args) {
        if (args.contains("--help") || args.contains("-h")) {
            Help.print(command);
            return;
        }
        try (Host host = new TerminalHost();
                MemoryTrimmer _ = Commands.JOBS.contains(command) ? MemoryTrimmer.ofJob() : null) {
            Arguments arguments = command.parse(args, host);
            command.action().accept(arguments);
            Console.describeKernels(arguments);
        }
    }
}
