package trihop.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every command, in the order of the help. */
final class Commands {
    /** Those that the server offers too. */
    static final List<Command> JOBS = List.of(
            PredictCommand.COMMAND,
            EvaluateCommand.COMMAND,
            ExplainCommand.COMMAND,
            ReconstructCommand.COMMAND,
            AssessCommand.COMMAND,
            ClusterCommand.COMMAND,
            CorrelateCommand.COMMAND,
            InfoCommand.COMMAND,
            SearchCommand.COMMAND,
            PartnersCommand.COMMAND,
            MethodsCommand.COMMAND);

    static final List<Command> ALL = Stream.concat(
                    JOBS.stream(), Stream.of(ServeCommand.COMMAND, GenerateCommand.COMMAND, FetchCommand.COMMAND))
            .toList();

    private Commands() {}

    static Optional<Command> find(String name, List<Command> among) {
        return among.stream().filter(command -> command.name().equals(name)).findFirst();
    }

    static String unknown(String name, List<Command> among) {
        return "unknown command '" + name + "'; choose from "
                + String.join(", ", among.stream().map(Command::name).toList());
    }
}
