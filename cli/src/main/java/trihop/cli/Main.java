package trihop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import trihop.engine.RefusedException;

/** The entry point: finds the command, and turns every failure into one line and an exit code. */
public final class Main {
    private static final int OK = 0;
    private static final int FAULT = 1;
    private static final int REFUSED = 2;

    private static final List<Command> COMMANDS = List.of(
            PredictCommand.COMMAND,
            EvaluateCommand.COMMAND,
            ExplainCommand.COMMAND,
            ReconstructCommand.COMMAND,
            AssessCommand.COMMAND,
            ClusterCommand.COMMAND,
            CorrelateCommand.COMMAND,
            InfoCommand.COMMAND,
            MethodsCommand.COMMAND,
            GenerateCommand.COMMAND,
            FetchCommand.COMMAND);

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
        } catch (RefusedException | InvalidPathException e) {
            return fail(REFUSED, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return fail(
                    REFUSED,
                    "the job does not fit in " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory; ask for fewer pairs, or use fewer threads");
        } catch (RuntimeException e) {
            StackTraceElement[] trace = e.getStackTrace();
            return fail(FAULT, "internal error: " + e + (trace.length == 0 ? "" : " at " + trace[0]));
        }
    }

    private static void dispatch(String... args) {
        switch (args.length == 0 ? "--help" : args[0]) {
            case "help", "--help", "-h" -> Help.print(COMMANDS);
            case "--version", "-V" ->
                System.out.println("trihop " + Main.class.getPackage().getImplementationVersion());
            default -> execute(named(args[0]), Arrays.copyOfRange(args, 1, args.length));
        }
    }

    private static Command named(String name) {
        for (Command command : COMMANDS) {
            if (command.name().equals(name)) {
                return command;
            }
        }
        throw new RefusedException("unknown command '" + name + "'; choose from "
                + String.join(", ", COMMANDS.stream().map(Command::name).toList()));
    }

    private static void execute(Command command, String... args) {
        if (List.of(args).contains("--help") || List.of(args).contains("-h")) {
            Help.print(command);
            return;
        }
        Options options = new Options();
        command.options().forEach(group -> group.forEach(options::addOption));
        try {
            CommandLine line =
                    DefaultParser.builder().setAllowPartialMatching(false).get().parse(options, args);
            if (!command.takes(line.getArgList().size())) {
                throw new ParseException("usage: " + Help.usage(command));
            }
            Arguments arguments = new Arguments(command.name(), line);
            Arguments.require(
                    Collections.frequency(arguments.inputs(), Path.of("-")) <= 1,
                    "only one input can be standard input");
            command.action().accept(arguments);
            Console.describeKernels(arguments);
        } catch (ParseException e) {
            throw new RefusedException(e.getMessage() + " (see 'trihop " + command.name() + " --help')", e);
        }
    }

    private static int fail(int exitCode, String message) {
        System.err.println("trihop: " + message.replaceAll("\\R+", " "));
        return exitCode;
    }
}
