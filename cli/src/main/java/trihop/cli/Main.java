package trihop.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import trihop.engine.RefusedException;

/** The entry point: finds the command, and turns every failure into one line and an exit code. */
@Command(
        name = "trihop",
        description = "Finds the protein-protein interactions missing from an interactome.",
        footer = "%nTry: trihop predict example")
public final class Main {
    private static final List<String> COMMANDS = List.of("predict", "info", "methods", "generate");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    public static void main(String[] args) {
        String trainingFolder = System.getProperty("trihop.training");
        if (trainingFolder != null) {
            Training.run(trainingFolder);
        } else {
            System.exit(run(args));
        }
    }

    static int run(String... args) {
        try {
            CommandLine line = commandLine(args);
            CommandLine.ParseResult parsed = line.parseArgs(args.length == 0 ? new String[] {"--help"} : args);
            if (!CommandLine.printHelpIfRequested(parsed)) {
                if (!parsed.hasSubcommand()) {
                    throw new ParameterException(line, "name a command");
                }
                ((Runnable) parsed.subcommand().commandSpec().userObject()).run();
            }
            return ExitCode.OK;
        } catch (ParameterException e) {
            String help = e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
            return fail(ExitCode.USAGE, e.getMessage() + " (see '" + help + "')");
        } catch (RefusedException e) {
            return readerLeft(e) ? ExitCode.OK : fail(ExitCode.USAGE, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return fail(
                    ExitCode.USAGE,
                    "the job does not fit in " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory; ask for fewer pairs, or stream them with --all");
        } catch (RuntimeException e) {
            StackTraceElement[] trace = e.getStackTrace();
            return fail(ExitCode.SOFTWARE, "internal error: " + e + (trace.length == 0 ? "" : " at " + trace[0]));
        }
    }

    // Reading a command's annotations takes milliseconds, so only the one that runs is registered.
    private static CommandLine commandLine(String... args) {
        CommandLine line = new CommandLine(new Main());
        line.getCommandSpec().version("trihop " + Main.class.getPackage().getImplementationVersion());
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            line.addSubcommand(name, command(name));
        }
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(110);
    }

    private static Runnable command(String name) {
        return switch (name) {
            case "predict" -> new PredictCommand();
            case "info" -> new InfoCommand();
            case "methods" -> new MethodsCommand();
            case "generate" -> new GenerateCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** As when the output is piped into head. */
    private static boolean readerLeft(RefusedException e) {
        return e.getCause() instanceof IOException cause && "Broken pipe".equals(cause.getMessage());
    }

    private static int fail(int exitCode, String message) {
        System.err.println("trihop: " + message.replaceAll("\\R+", " "));
        return exitCode;
    }
}
